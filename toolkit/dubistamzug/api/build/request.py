"""What a build is asked to make."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

DEFAULT_TARGETS = ("home", "shop", "site")


@dataclass(frozen=True)
class Request:
    """Empty means the default. `print_settings` replace those of the edition's [print] table.

    Some pieces get an order sheet only if they are an order of their own, and so `is_order`.
    """

    targets: tuple[str, ...] = ()
    pieces: tuple[str, ...] = ()
    packs: tuple[str, ...] = ()
    language: str | None = None
    strict: bool = False
    print_settings: Mapping[str, object] = field(default_factory=dict)
    cards: tuple[str, ...] = ()
    is_order: bool = False

    @property
    def is_whole(self) -> bool:
        return not self.pieces and not self.cards

    @property
    def chosen_targets(self) -> tuple[str, ...]:
        """The site is no piece, so asking for pieces leaves it out unless it is named."""
        default = DEFAULT_TARGETS if self.is_whole else DEFAULT_TARGETS[:-1]
        return tuple(dict.fromkeys(self.targets)) or default


def print_settings(back_offset: Sequence[float] | None, **others: object) -> dict[str, object]:
    """Those of a caller's options that were given, as the [print] table would hold them."""
    settings = {"back_offset": back_offset and [float(mm) for mm in back_offset], **others}
    return {name: value for name, value in sorted(settings.items()) if value is not None}
