"""The whole game as a Tabletop Simulator save, with its images."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import replace

from dubistamzug.api.build.job import Job, OutputFile
from dubistamzug.edition.modes import MODE_OF, Mode
from dubistamzug.graphics.fonts import MM_PER_INCH
from dubistamzug.graphics.inks import WHITE
from dubistamzug.graphics.scene import Item, Path, Scene
from dubistamzug.graphics.shapes import rect
from dubistamzug.pieces.cards import Card
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.kinds import Board, Deck
from dubistamzug.pieces.registry import PIECES
from dubistamzug.pieces.symbols import MODE_INK, PAWN_INKS, die
from dubistamzug.press import tabletop
from dubistamzug.press.raster import png_bytes, render


class _Images:
    """The game keeps an address's image for good, so the save names copies with a digest."""

    def __init__(self) -> None:
        self.files: list[OutputFile] = []

    def add(self, name: str, scene: Scene, pixels: int = tabletop.LARGEST_IMAGE) -> str:
        dpi = min(300, pixels / max(scene.width, scene.height) * MM_PER_INCH)
        data = png_bytes(render(scene, dpi), dpi)
        copy = f"{name}.{hashlib.sha256(data).hexdigest()[:10]}.png"
        self.files += [OutputFile(f"{name}.png", data), OutputFile(copy, data)]
        return copy


def whole_table(job: Job, design: Design) -> Job:
    """The save file names every image, so one job makes the board and all decks."""
    edition = replace(design.edition, packs=design.edition.chosen_packs or design.edition.packs)
    everything = replace(design, edition=edition).showing(edition.places, actions=True, packs=True)
    return replace(job, design=everything, pack="", access_code="", cards=())


def make(job: Job) -> Iterator[OutputFile]:
    settings = job.design.edition.settings
    board = next(piece for piece in PIECES.values() if isinstance(piece, Board))
    images = _Images()
    sides = {name: side for name, (side,), _ in job.sides(board, bleed=0)}
    table = tabletop.Table(job.settings.image_url, sides["board-front"])
    front, back = (images.add(name, side) for name, side in sides.items())
    table.add_board(job.design.words("printing.piece.board-front"), front, back)
    for name, piece in PIECES.items():
        if isinstance(piece, Deck):
            for pack, design in piece.slices(job.design).items():
                deck_job = replace(job, design=design, piece=name, pack=pack)
                if cards := deck_job.all_cards(piece):
                    _add_deck(table, images, deck_job, cards)

    faces = [MODE_OF[colour] for colour in settings.dice.faces]
    if 6 % len(faces) == 0:
        image = images.add("die", _die_image(faces * (6 // len(faces))), pixels=1536)
        table.add_dice(settings.dice.count, image)
    else:
        table.add_bags_for_dice(settings.dice.count, [MODE_INK[mode] for mode in faces])
    table.add_pawns(PAWN_INKS[: settings.rules.max_players])
    table.add_hands(settings.rules.max_players)

    yield from images.files
    title = " ".join(filter(None, (settings.title, job.design.words.pick(settings.subtitle))))
    yield OutputFile("save.json", json.dumps(table.save(title), indent=1).encode("ascii"))


def _add_deck(table: tabletop.Table, images: _Images, job: Job, cards: list[Card]) -> None:
    sheets: list[tabletop.Sheet] = []
    for start in range(0, len(cards), tabletop.CARDS_PER_SHEET):
        batch = cards[start : start + tabletop.CARDS_PER_SHEET]
        name = f"{job.name}-{len(sheets) + 1}"
        fronts = images.add(f"{name}-fronts", tabletop.deck_sheet([card.face for card in batch]))
        backs = images.add(f"{name}-backs", tabletop.deck_sheet([card.back for card in batch]))
        sheets.append(tabletop.Sheet(fronts, backs, tuple(card.name for card in batch)))
    table.add_deck(job.title(), sheets)


def _die_image(modes: list[Mode]) -> Scene:
    """The game reads a die's faces from the lower two rows of a grid of three by three."""
    side = 40.0
    items: list[Item] = [Path(rect(0, 0, 3 * side, 3 * side), WHITE)]
    for index, mode in enumerate(modes):
        row, column = divmod(index, 3)
        items.append(die(mode, (column + 0.5) * side, (row + 1.5) * side, 0.8 * side))
    return Scene(3 * side, 3 * side, items)
