"""Reads the tables of a feed, in chunks."""

import codecs
import csv
import io
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

import pandas as pd

from dubistamzug.edition.spelling import listed, quoted, tidy
from dubistamzug.findings import Code, Origin, Problem
from dubistamzug.importers.gtfs.download import DAMAGE, REQUIRED, UNREADABLE, Member

INCOMPLETE = Code("feed-incomplete", "error", "A timetable lacks a file, a column or any rows.")
BAD_VALUE = Code("feed-bad-value", "error", "A cell of a timetable is not what GTFS asks for.")

MOST_MEGABYTES = 500
MOST_MEGABYTES_OF_STOP_TIMES = 8000
CHUNK_ROWS = 250_000
SAMPLE_BYTES = 16_000_000
FETCH_AGAIN = "Download the feed again, or ask its publisher for a complete one."


def printable(text: str) -> str:
    return tidy("".join(letter if letter.isprintable() else " " for letter in tidy(text)))


class Feed:
    """Tables come as pandas frames of stripped text, indexed by line number."""

    def __init__(self, path: Path, files: Mapping[str, Member]) -> None:
        self.path, self._files = path, files

    def check_files(self) -> None:
        if missing := [name for name in REQUIRED if name not in self._files]:
            message = f"the feed has no {listed(missing)}"
            hint = f"A GTFS feed holds at least {', '.join(REQUIRED)}. {FETCH_AGAIN}"
            raise Problem(INCOMPLETE.at(self.origin(), message, hint))

    def has_zones(self) -> bool:
        """Whether it describes on-demand services by their areas, as GTFS-Flex does."""
        return any(map(self.has, ("locations.geojson", "location_groups.txt")))

    def has(self, name: str) -> bool:
        return name in self._files and self._files[name].size > len(codecs.BOM_UTF8) + 2

    def origin(self, name: str = "", line: int | None = None) -> Origin:
        return Origin(str(self._files[name].path if name else self.path), line and int(line))

    def table(self, name: str, needed: Sequence[str], optional: Sequence[str] = ()) -> Any:
        """An optional file that is absent or empty gives no rows."""
        present = name in REQUIRED or self.has(name)
        chunks = list(self.chunks(name, needed, optional)) if present else []
        if chunks:
            return pd.concat(chunks)
        return pd.DataFrame(columns=[*needed, *optional], dtype=str)

    def chunks(
        self,
        name: str,
        needed: Sequence[str],
        optional: Sequence[str] = (),
        progress: Callable[[float], None] = lambda share: None,
    ) -> Iterator[Any]:
        wanted = [*needed, *optional]
        rows = 0
        with self._opened(name) as stream:
            text = io.TextIOWrapper(stream, self._encoding(name), errors="replace", newline="")
            header, separator, header_line = self._header(name, text, needed, optional)
            for chunk in pd.read_csv(
                text,
                sep=separator,
                header=None,
                names=range(len(header)),
                usecols=[header.index(column) for column in wanted if column in header] or [0],
                index_col=False,
                dtype=object,
                na_filter=False,
                skipinitialspace=True,
                skip_blank_lines=False,
                low_memory=False,
                chunksize=CHUNK_ROWS,
            ):
                cells = {header[n]: list(map(str.strip, chunk[n].to_numpy())) for n in chunk}
                frame = pd.DataFrame(cells, chunk.index + header_line, dtype=object)
                frame = frame[
                    frame.to_numpy().astype(bool).any(axis=1) & (frame.index > header_line)
                ]
                frame = frame.reindex(columns=wanted, fill_value="")
                rows += len(frame)
                progress(stream.tell() / max(self._files[name].size, 1))
                yield frame
        if not rows and name in REQUIRED:
            raise Problem(INCOMPLETE.at(self.origin(name), "the file has no rows", FETCH_AGAIN))

    def numbers(
        self, name: str, cells: Any, between: tuple[float, float], empty: bool = False
    ) -> Any:
        """A column as numbers; `empty` allows cells with nothing in them."""
        codes, distinct = pd.factorize(cells)
        parsed = pd.to_numeric(
            pd.Series(distinct, dtype=str).str.replace(",", "."), errors="coerce"
        )
        values = pd.Series(parsed.to_numpy(float)[codes], cells.index)
        hint = "Write a number from {:.0f} to {:.0f}, or fetch the feed again.".format(*between)
        self.refuse(name, cells[~values.between(*between) & ((cells != "") | (not empty))], hint)
        return values

    def refuse(self, name: str, bad: Any, hint: str) -> None:
        """Raises Problem for the first of these cells, if there are any."""
        if len(bad):
            message = f"{bad.name} is {quoted(bad.iloc[0])}"
            raise Problem(BAD_VALUE.at(self.origin(name, bad.index[0]), message, hint))

    @contextmanager
    def _opened(self, name: str) -> Iterator[IO[bytes]]:
        file = self._files[name]
        file.refuse_over(
            MOST_MEGABYTES_OF_STOP_TIMES if name == "stop_times.txt" else MOST_MEGABYTES
        )
        try:
            with file.open() as stream:
                yield stream
        except (*DAMAGE, pd.errors.ParserError, pd.errors.EmptyDataError, csv.Error) as error:
            unclosed = "EOF inside string" in str(error)
            cause = "a quotation mark is never closed" if unclosed else quoted(str(error).strip())
            message = f"the file is damaged: {cause}"
            raise Problem(UNREADABLE.at(self.origin(name), message, FETCH_AGAIN)) from None

    def _encoding(self, name: str) -> str:
        """GTFS asks for UTF-8, but a feed that has been through Excel may not be."""
        with self._opened(name) as stream:
            sample = stream.read(SAMPLE_BYTES)
        if sample.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return "utf-16"
        try:
            codecs.getincrementaldecoder("utf-8")().decode(sample)
        except UnicodeDecodeError:
            return "cp1252"
        return "utf-8-sig"

    def _header(
        self, name: str, text: IO[str], needed: Sequence[str], optional: Sequence[str]
    ) -> tuple[list[str], str, int]:
        """The columns, the separator and the header's line. Leaves `text` at the header."""
        lines = [text.readline(100_000) for _ in range(10)]
        known = [sum(column in line.lower() for column in (*needed, *optional)) for line in lines]
        start = max(range(len(lines)), key=lambda n: (known[n], bool(lines[n].strip()), -n))
        separator = max(",;\t", key=lines[start].count)
        cells = next(csv.reader([lines[start]], delimiter=separator, skipinitialspace=True), [])
        header = [cell.strip().lower() for cell in cells]
        if missing := [column for column in needed if column not in header]:
            message = f"there is no column {listed(missing)}" if any(lines) else "the file is empty"
            raise Problem(INCOMPLETE.at(self.origin(name, start + 1), message, FETCH_AGAIN))
        text.seek(0)
        for _ in range(start):
            text.readline()
        return header, separator, start + 1
