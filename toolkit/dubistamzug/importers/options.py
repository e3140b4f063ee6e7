"""What an author may decide about an import."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from dubistamzug.edition.settings import BoardStyle
from dubistamzug.importers.ground.world import Box
from dubistamzug.importers.shaping.area import Area
from dubistamzug.importers.shaping.fitting import BoardSize
from dubistamzug.importers.shaping.lines.modes import ModeRules
from dubistamzug.importers.shaping.places.candidates import Candidate


@dataclass(frozen=True)
class ImportOptions:
    """Whatever is left open is guessed."""

    modes: ModeRules = field(default_factory=dict)
    regions: Sequence[str] = ()
    area: Area | None = None
    """Known from elsewhere, so that `regions` need not be looked up."""
    box: Box | None = None
    size: int | None = None
    board: BoardSize | None = None
    style: BoardStyle | None = None
    languages: Sequence[str] = ()
    subtitle: str = ""
    places: Sequence[Candidate] = ()
    deck: Path | None = None
    """A table of the author's own places, with metres in `crs`."""
    crs: str = ""
    makes_tiers: bool = True
