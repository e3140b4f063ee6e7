"""The files that pages share: styles, script, fonts, icons, signs and the board's layers."""

from collections.abc import Callable, Iterator
from functools import partial

from dubistamzug.cache import cached
from dubistamzug.edition.modes import MODES
from dubistamzug.graphics import Item, Path, Scene, Theme, rect
from dubistamzug.graphics.fonts import FONT_FOLDER, MM_PER_INCH, Font
from dubistamzug.pieces import symbols
from dubistamzug.pieces.board import Side, board_layers
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.vehicles import vehicle
from dubistamzug.press.raster import png_bytes, render
from dubistamzug.press.stylesheet import WESTERN, css_variables, faces, font_rule, web_font
from dubistamzug.site.bundle import bundle, bundle_styles
from dubistamzug.site.info.close_ups import bare_locator
from dubistamzug.site.info.drawings import svg_file
from dubistamzug.site.info.site import Site
from dubistamzug.site.info.social import social_preview
from dubistamzug.site.info.templating import FOLDER
from dubistamzug.site.play.artwork import dpi_for, icon, logo

Files = Iterator[tuple[str, Callable[[], bytes]]]

RELIEF_PIXELS = 1_200_000


def add_files(site: Site) -> None:
    for name, make in (*_basics(site), *_signs(site), *_board(site), *_fonts(site)):
        site.files.add(f"assets/{name}", make)


def style_sheet(theme: Theme, name: str) -> str:
    return css_variables(theme) + bundle_styles(FOLDER / "styles" / name)


def _basics(site: Site) -> Files:
    theme, back = site.edition.theme, site.edition.theme.button
    yield "site.css", lambda: (_font_rules(site) + style_sheet(theme, "main.css")).encode()
    yield "site.js", lambda: bundle(FOLDER / "scripts" / "main.js").encode()
    if theme.artwork.logo:
        yield "logo.svg", lambda: svg_file(logo(theme, theme.sign.fill))
    yield "icon.svg", lambda: icon(theme).encode()
    tile = Path(rect(0, 0, 180, 180), back.fill), symbols.mark(90, 90, 124, back.title, back.fill)
    yield "icon.png", lambda: png_bytes(render(Scene(180, 180, tile), MM_PER_INCH))


def _signs(site: Site) -> Files:
    def sign(width: float, height: float, item: Item) -> Callable[[], bytes]:
        return partial(svg_file, Scene(width, height, [item]))

    for mode in MODES:
        yield f"signs/die-{mode}.svg", sign(20, 20, symbols.die(mode, 10, 10, 19))
        yield f"signs/dot-{mode}.svg", sign(20, 20, symbols.dot(mode, 10, 10, 10))
    first = site.edition.modes[0]
    train = vehicle(site.edition.theme, first, 159, 11.5, 10, coaches=4)
    yield "signs/train.svg", sign(160, 11.5, train)


def _board(site: Site) -> Files:
    """Pages stack these, so that one download of the map serves every view of it."""
    design = site.languages[0].design.bare
    yield "board/map.svg", partial(_map, design)
    yield "board/locator.svg", lambda: svg_file(bare_locator(design))
    for language in site.languages:
        code = language.words.language
        names = partial(_layers, language.design.bare, "front", ("labels",))
        yield f"board/{language.names_layer}.svg", names
        for side in ("front", "back"):
            layers = partial(_layers, language.design.bare, side, ("furniture", "margin"))
            yield f"board/{side}-{code}.svg", layers
        yield f"preview-{code}.jpg", partial(cached(social_preview), language.design.bare)


def _map(design: Design) -> bytes:
    dpi = dpi_for(design.layout, RELIEF_PIXELS)
    return _layers(design, "back", ("ground", "grid", "lines", "dots"), dpi)


@cached
def _layers(design: Design, side: Side, names: tuple[str, ...], relief_dpi: float = 0) -> bytes:
    layers = board_layers(design, side, relief_dpi=relief_dpi)
    items = [layer for name, layer in layers.items() if name in names]
    return svg_file(Scene(design.layout.width, design.layout.height, items))


def _fonts(site: Site) -> Files:
    """With only the characters that the pages can show."""
    yield "fonts/OFL.txt", (FONT_FOLDER / "OFL.txt").read_bytes
    for face in typefaces(site):
        yield _address(face), partial(web_font, face, WESTERN + site.characters)


def typefaces(site: Site) -> list[Font]:
    return [face for _, face, _ in faces(site.edition.theme.fonts.on_screen, site.characters)]


def _font_rules(site: Site) -> str:
    used = faces(site.edition.theme.fonts.on_screen, site.characters)
    return "".join(font_rule(role, _address(face)) for role, face, _ in used)


def _address(face: Font) -> str:
    return f"fonts/{face.name}.woff"
