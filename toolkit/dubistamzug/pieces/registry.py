"""Every piece by its name: its kind, the slice of the edition that it reads, and how it is drawn.

The title of each of its files is `printing.piece.<name>` in the wording.
"""

from collections.abc import Mapping
from dataclasses import replace

from dubistamzug.edition.slices import blank
from dubistamzug.pieces.aids.calibration import calibration_sheet
from dubistamzug.pieces.board import board_side
from dubistamzug.pieces.booklet.pages import booklet
from dubistamzug.pieces.cards import Card, action_cards, location_cards
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.extras.packed_sheets import packed_boxes, packed_extras
from dubistamzug.pieces.extras.sheets import extras
from dubistamzug.pieces.kinds import Board, Booklet, Deck, Format, Piece, Printout, Sheets
from dubistamzug.pieces.packaging.pack_box import pack_box
from dubistamzug.pieces.packaging.punch_sheets import punch_sheets
from dubistamzug.pieces.packaging.retail_box import order_note, retail_box
from dubistamzug.pieces.rules.props import sample_place, shown_places


def _board(design: Design, fmt: Format) -> list[Printout]:
    return [
        Printout("board-front", [board_side(design, "front", fmt.bleed)]),
        Printout("board-back", [board_side(design, "back", fmt.bleed)]),
    ]


def _extras(design: Design, fmt: Format) -> list[Printout]:
    printer, boxes = fmt.printing, []
    sets = printer.sets if fmt.at_home else 1
    if sets == 1 and fmt.card.scale == 1 and printer.paper != "a3":
        sheets = extras(design, *fmt.paper, fmt.access_code)
    else:
        sheets = packed_extras(design, fmt.paper, fmt.card, sets)
        boxes = packed_boxes(design, fmt.paper, fmt.card, sets, fmt.access_code)
    # A class can do without boxes, so theirs are a file of its own.
    files = {"extras": sheets, "card-boxes": boxes} if sets > 1 else {"extras": sheets + boxes}
    printouts = [
        Printout(name, [replace(sheet, bleed=fmt.bleed) for sheet in own])
        for name, own in files.items()
    ]
    if fmt.at_home and printer.flip != "fold":
        test = calibration_sheet(
            design, fmt.paper, printer.paper, printer.flip, printer.back_offset, fmt.for_visitors
        )
        printouts.append(Printout("calibration", test, two_sided=True))
    return printouts


def _pack(design: Design, fmt: Format) -> list[list[Card]]:
    (pack,) = design.edition.packs
    return [location_cards(design, fmt.card, pack), action_cards(design, fmt.card, pack)]


def _read_by_box(design: Design) -> Design:
    """Of the packs, only their sizes count."""
    shown = design.showing([sample_place(design.bare)], actions=True)
    packs = tuple(map(blank, design.edition.packs))
    return replace(shown, edition=replace(shown.edition, packs=packs))


PIECES: Mapping[str, Piece] = {
    "board": Board(reads=lambda design: design.bare, draw=_board),
    "location-cards": Deck(
        reads=lambda design: design.showing(design.edition.places),
        draw=lambda design, fmt: [location_cards(design, fmt.card)],
    ),
    "action-cards": Deck(
        reads=lambda design: design.showing(actions=True),
        draw=lambda design, fmt: [action_cards(design, fmt.card)],
    ),
    "rules": Booklet(
        reads=lambda design: design.showing(shown_places(design.bare), actions=True),
        draw=lambda design, fmt: booklet(design, fmt.bleed),
    ),
    "extras": Sheets(
        reads=lambda design: design.showing([sample_place(design.bare)]),
        draw=_extras,
        shows_access_code=True,
    ),
    "packs": Deck(reads=lambda design: design.showing(packs=True), draw=_pack, per_pack=True),
    "box": Sheets(
        _read_by_box, retail_box, shows_access_code=True, die_cut=True, order_note=order_note
    ),
    "pack-boxes": Sheets(
        lambda design: design.showing(packs=True), pack_box, per_pack=True, die_cut=True
    ),
    "punch-sheets": Sheets(
        lambda design: design.bare,
        punch_sheets,
        die_cut=True,
        order_note=lambda design, _: design.words("printing.order.punched"),
    ),
}
