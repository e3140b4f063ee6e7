"""Turns an edition into a layout: positions, line paths and label boxes."""

from dubistamzug.cartography.composing import lay_out
from dubistamzug.cartography.inputs import LayoutInputs
from dubistamzug.cartography.labels.renaming import with_names
from dubistamzug.cartography.layout import Layout
from dubistamzug.cartography.schematic.warp import position_at
from dubistamzug.cartography.updating.update import update_layout

__all__ = ["Layout", "LayoutInputs", "lay_out", "position_at", "update_layout", "with_names"]
