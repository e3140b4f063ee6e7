"""Reads where each row lies: from its geometry, from two cells, or from one."""

import warnings
from dataclasses import replace

from dubistamzug.edition.crs import Transform, from_metres
from dubistamzug.edition.model import Coordinate
from dubistamzug.edition.spelling import quoted
from dubistamzug.edition.tables import degrees
from dubistamzug.edition.tables.header import missing_column
from dubistamzug.edition.tables.rows import Column, Row, Table, TableOptions
from dubistamzug.findings import Code, Finding, Problem

BAD_NUMBER = Code("bad-number", "error", "A coordinate is missing, no number, or not on earth.")
SWAPPED = Code("swapped-coordinates", "error", "Latitude and longitude have changed places.")

WKT_COLUMN = Column("wkt", guesses="geometry geom thegeom geometrie")
POSITION_COLUMNS = (
    Column(
        "lat",
        "latitude breite breitengrad geographischebreite geografischebreite",
        "stoplat y ycoord ykoordinate hochwert northing nord",
    ),
    Column(
        "lon",
        "longitude lng long laenge laengengrad geographischelaenge geografischelaenge",
        "stoplon lange x xcoord xkoordinate rechtswert easting ost",
    ),
    Column("position", guesses="latlon latlng coordinates koordinaten geopos geoposition gps"),
    WKT_COLUMN,
)


def has_positions(table: Table) -> bool:
    return table.is_geodata or bool(table.columns & {"lat", "lon", "position", "wkt"})


def missing_position_columns(table: Table) -> list[Finding]:
    if table.is_geodata or table.columns & {"position", "wkt"}:
        return []
    hint = "Add the columns lat and lon (or Breite and Länge), in degrees such as 47.26 and 11.40."
    lacking = [name for name in ("lat", "lon") if name not in table.columns]
    return [missing_column(table, name, "coordinates are", hint) for name in lacking[:1]]


def read_positions(
    table: Table, options: TableOptions, findings: list[Finding], required: bool
) -> list[Coordinate | None]:
    """One for each row; None where it is bad, or absent and not required."""
    raw = [_written_position(row, table, findings, required) for row in with_geometry(table).rows]
    in_metres = [point for point in raw if point and max(map(abs, point)) > 360]
    transform: Transform | None = None
    if not table.is_geodata and len(in_metres) > len(list(filter(None, raw))) / 2:
        transform = from_metres(options.crs, table.origin, in_metres[0].lon, in_metres[0].lat)
    faults: list[Finding] = []
    positions = [
        _on_earth(point, transform, row, faults) if point else None
        for row, point in zip(table.rows, raw, strict=True)
    ]
    if len(faults) > max(1, len(raw) / 2) and all(f.code == SWAPPED.name for f in faults):
        message = "latitude and longitude are swapped in the whole file"
        raise Problem(SWAPPED.at(table.origin, message, "Exchange the two headings."))
    findings += faults
    return positions


def with_geometry(table: Table) -> Table:
    """With the shapes of a WKT column, as QGIS writes them into a CSV file."""
    if table.is_geodata or "wkt" not in table.columns:
        return table
    import shapely

    with warnings.catch_warnings(action="ignore"):
        shapes = [shapely.from_wkt(row["wkt"], on_invalid="ignore") for row in table.rows]
    usable = [s if s and (abs(shapely.get_coordinates(s)) < 1e9).all() else None for s in shapes]
    rows = (replace(row, geometry=shape) for row, shape in zip(table.rows, usable, strict=True))
    return replace(table, rows=tuple(rows))


def _written_position(
    row: Row, table: Table, findings: list[Finding], required: bool
) -> Coordinate | None:
    if row.damaged:
        return None
    if row.geometry is not None:
        centre = row.geometry.centroid
        return Coordinate(centre.y, centre.x)
    written = row["lat"], row["lon"]
    if not any(written) and (single := row["position"] or row["wkt"]):
        written = degrees.pair(single) or (single, "")
    elif not written[1]:  # Both may have been pasted into the first cell.
        written = degrees.pair(written[0]) or written
    if not any(written) and not required:
        return None
    lat, lon = degrees.angle(written[0], "NS"), degrees.angle(written[1], "EOW")
    if lat is not None and lon is not None:
        return Coordinate(lat, lon)
    name, cell = ("latitude", written[0]) if lat is None else ("longitude", written[1])
    message = f"the {name} {quoted(cell)} is not a number" if cell else f"the {name} is missing"
    hint = "Write degrees, such as 47.26. If a spreadsheet made a date of it, format it as text."
    if degrees.is_address(cell):
        message = f"the address {quoted(cell)} holds no coordinates"
        hint = "Open it, right-click the spot on the map, and copy the two numbers."
    if table.is_geodata and not any(written):
        message, hint = "the feature has no usable geometry", "Draw its point again."
    findings.append(BAD_NUMBER.at(row.origin, message, hint))
    return None


def _on_earth(
    point: Coordinate, transform: Transform | None, row: Row, findings: list[Finding]
) -> Coordinate | None:
    lon, lat = transform(point.lon, point.lat) if transform else (point.lon, point.lat)
    if abs(lat) <= 90 and abs(lon) <= 180:
        # A centimetre is exact enough, and hides the noise of conversions.
        return Coordinate(round(lat, 7), round(lon, 7))
    written = f"latitude {point.lat:.10g} and longitude {point.lon:.10g}"
    if abs(lon) <= 90 and abs(lat) <= 180:
        findings.append(SWAPPED.at(row.origin, f"{written} are swapped", "Exchange the two."))
    else:
        hint = "Latitudes end at 90 and longitudes at 180. Is the decimal point missing?"
        findings.append(BAD_NUMBER.at(row.origin, f"{written} are not on earth", hint))
    return None
