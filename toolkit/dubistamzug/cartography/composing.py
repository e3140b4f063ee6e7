"""Returns the layout in board.lock if it fits the edition, and else composes and caches one."""

from dubistamzug.cache import cached
from dubistamzug.cartography.geographic import composing as geographic
from dubistamzug.cartography.inputs import LayoutInputs
from dubistamzug.cartography.labels.renaming import with_names
from dubistamzug.cartography.layout import Layout
from dubistamzug.cartography.lock import Lock, read_lock
from dubistamzug.cartography.schematic import composing as schematic
from dubistamzug.cartography.updating.update import update_layout
from dubistamzug.edition.model import Edition
from dubistamzug.edition.slices import bare


def lay_out(edition: Edition, size: tuple[float, float] | None = None) -> Layout:
    """At another `size` than its own, every station keeps its grid square.

    Raises Problem if the network cannot be drawn.
    """
    board, lock = edition.settings.board, read_lock(edition)
    if lock and lock.inputs.is_same_board(LayoutInputs.of(edition)):
        layout = cached(with_names)(bare(edition), lock.layout)
    else:
        layout = (lock and lay_out_changes(edition, lock)) or lay_out_afresh(edition)
    size = size or (board.width, board.height)
    if size == (layout.width, layout.height):
        return layout
    return cached(recompose)(bare(edition), layout, *size)


def lay_out_changes(edition: Edition, lock: Lock) -> Layout | None:
    """The frozen board with the edition's changes, unless it needs a new layout."""
    return cached(update_layout)(bare(edition), lock.inputs, lock.layout)


def lay_out_afresh(edition: Edition) -> Layout:
    return cached(compose)(bare(edition))


def compose(edition: Edition) -> Layout:
    """From scratch, in the edition's style. Raises Problem if the network cannot be drawn."""
    if edition.settings.board.style == "schematic" and edition.links:
        return schematic.compose(edition)
    return geographic.compose(edition)


def recompose(edition: Edition, original: Layout, width: float, height: float) -> Layout:
    """For another size, with every station in the grid square that its cards name."""
    if original.style == "schematic":
        return schematic.recompose(edition, original, width, height)
    return geographic.recompose(edition, original, width, height)
