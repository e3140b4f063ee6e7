"""The site, its languages and its pages, with the relative links between them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any, NamedTuple
from urllib.parse import quote

from dubistamzug.edition.access import is_locked, without_secrets
from dubistamzug.edition.wording import Words
from dubistamzug.graphics import Scene
from dubistamzug.pieces.design import Design
from dubistamzug.site.downloads import Download
from dubistamzug.site.info.drawings import Drawing, drawing
from dubistamzug.site.info.prose import web_address
from dubistamzug.site.info.templating import render
from dubistamzug.site.vault import Vault, vault_for

Downloads = Callable[[Design], Sequence[Download]]
Contents = Callable[["Page"], Mapping[str, Any]]


class LazyFiles:
    """Files that are made only when somebody asks for them.

    A page may add the pictures that it shows while it is made, in its own folder or below.
    """

    def __init__(self) -> None:
        self._makers: dict[str, Callable[[], bytes]] = {}
        self._made: dict[str, bytes] = {}

    def add(self, path: str, make: Callable[[], bytes]) -> None:
        self._makers.setdefault(path, make)

    def get(self, path: str) -> bytes | None:
        if path not in self._makers:
            self._make_page_above(path)
        return self._make(path) if path in self._makers else None

    def make_all(self, last: str = "") -> dict[str, bytes]:
        """Paths that contain `last` are made after the others."""
        while waiting := [path for path in self._makers if path not in self._made]:
            for path in sorted(waiting, key=lambda path: last in path):
                self._make(path)
        return dict(sorted(self._made.items()))

    def _make(self, path: str) -> bytes:
        if path not in self._made:
            self._made[path] = self._makers[path]()
        return self._made[path]

    def _make_page_above(self, path: str) -> None:
        pages = (str(folder / "index.html") for folder in PurePosixPath(path).parents)
        if nearest := next((page for page in pages if page in self._makers), None):
            self._make(nearest)


class Site:
    def __init__(self, designs: Sequence[Design], downloads: Downloads) -> None:
        self.edition, self.layout = designs[0].edition, designs[0].layout
        self.downloads, self.files = downloads, LazyFiles()
        self.pages: list[Page] = []
        self.languages = [
            Language(self, design, f"{design.words.language}/" if number else "")
            for number, design in enumerate(designs)
        ]

    @cached_property
    def url(self) -> str:
        """The published address with a closing slash; empty if the edition has none."""
        url = web_address(self.edition.settings.site.url).removesuffix("index.html")
        return url and url.rstrip("/") + "/"

    @cached_property
    def characters(self) -> str:
        """Every character that a page might show."""
        edition = self.edition
        texts = [text for language in self.languages for text in language.words.entries.values()]
        parts = edition.stations, edition.routes, edition.places, edition.packs, edition.titles
        texts += [repr((*parts, self.languages[0].design.edition.settings))]
        return "".join(sorted(set("".join(texts))))

    @cached_property
    def vault(self) -> Vault | None:
        return vault_for(self.edition)

    def vault_of(self, address: str) -> Vault | None:
        """None if the access code does not lock this."""
        return self.vault if is_locked(self.edition, address) else None


@dataclass(frozen=True)
class Language:
    """`design` holds nothing that is locked; whatever comes from `full_design` must be sealed."""

    site: Site
    full_design: Design
    folder: str

    @cached_property
    def design(self) -> Design:
        full, public = self.full_design, without_secrets(self.full_design.edition)
        return full if public is full.edition else replace(full, edition=public)

    @property
    def names_layer(self) -> str:
        """The file of the board's names; languages that have the same names share it."""
        is_shared = self.design.layout is self.site.layout
        return "names" if is_shared else f"names-{self.words.language}"

    @property
    def words(self) -> Words:
        return self.design.words

    def add_page(self, address: str, template: str, contents: Contents = lambda page: {}) -> None:
        page = Page(self, address)
        self.site.pages.append(page)
        self.site.files.add(
            f"{page.folder}index.html", lambda: page.render(template, **contents(page)).encode()
        )


class Picture(NamedTuple):
    """The size is in CSS pixels, and serves only to reserve the right shape."""

    url: str
    width: int
    height: int


@dataclass(frozen=True)
class Page:
    """`address` is the same in every language: "", "rules/" or "places/wien/".

    Links are relative and name index.html, so that the site works in any folder and from a disk.
    """

    language: Language
    address: str

    @property
    def folder(self) -> str:
        return self.language.folder + self.address

    @cached_property
    def root(self) -> str:
        return "../" * self.folder.count("/")

    @property
    def canonical(self) -> str:
        return self.language.site.url + quote(self.folder)

    @property
    def translations(self) -> list["Page"]:
        return [Page(language, self.address) for language in self.language.site.languages]

    def link(self, address: str, language: Language | None = None) -> str:
        return f"{self.root}{quote((language or self.language).folder + address)}index.html"

    def asset(self, name: str) -> str:
        return f"{self.root}assets/{name}"

    def play(self, fragment: str = "") -> str:
        return f"{self.root}play/index.html?lang={quote(self.language.words.language)}{fragment}"

    def attach(self, name: str, make: Callable[[], bytes]) -> str:
        """Puts a file beside this page, and returns its link."""
        self.language.site.files.add(self.folder + name, make)
        return quote(name)

    def draw(self, name: str, scene: Scene) -> Picture:
        return self.show(name, drawing(scene))

    def show(self, name: str, drawn: Drawing) -> Picture:
        url = self.attach(f"pictures/{name}.svg", lambda: drawn.svg)
        return Picture(url, round(drawn.width * 6), round(drawn.height * 6))

    def render(self, template: str, **values: Any) -> str:
        design = self.language.design
        return render(
            template,
            page=self,
            site=self.language.site,
            words=design.words,
            edition=design.edition,
            settings=design.edition.settings,
            layout=design.layout,
            **values,
        )
