"""One reader for stations, routes and places, whatever kind of file holds them."""

from dubistamzug.edition import limits
from dubistamzug.edition.documents.encoding import decode
from dubistamzug.edition.documents.files import SourceFile
from dubistamzug.edition.tables import workbook
from dubistamzug.edition.tables.delimited import delimited_grid
from dubistamzug.edition.tables.grid import choose_sheet, grid_table
from dubistamzug.edition.tables.one_column import sheet_as_text, unwrapped_text
from dubistamzug.edition.tables.rows import Column, Grid, Row, Schema, Table, TableOptions
from dubistamzug.findings import Finding

__all__ = ["ENDINGS", "Column", "Row", "Schema", "Table", "TableOptions", "read_grid", "read_table"]

TABLE_ENDINGS = (".csv", ".tsv", ".xlsx", ".ods", ".xls", ".xlsm", ".txt", ".tab")
GEODATA_ENDINGS = (
    *(".geojson", ".gpkg", ".shp", ".kml", ".kmz"),
    *(".json", ".zip", ".fgb", ".gml", ".gpx"),
)
ENDINGS = TABLE_ENDINGS + GEODATA_ENDINGS


def read_table(
    file: SourceFile, schema: Schema, options: TableOptions, findings: list[Finding]
) -> Table:
    """Faults of single rows go into `findings`; a file that is of no use raises Problem."""
    if file.suffix in GEODATA_ENDINGS:
        from dubistamzug.edition.tables.layers import geodata_table

        return geodata_table(file, schema, options)
    return grid_table(file, read_grid(file, schema, options).records, schema, options, findings)


def read_grid(file: SourceFile, schema: Schema, options: TableOptions) -> Grid:
    if file.suffix not in TABLE_ENDINGS:
        hint = f"Save it as one of {', '.join(ENDINGS)}."
        raise file.unreadable("it is not a kind of table or geodata that can be used", hint)
    data = file.read_bytes(limits.TABLE_BYTES)
    if not data.startswith(workbook.SIGNATURES):
        text = unwrapped_text(decode(file, data), schema, options)
        return delimited_grid(file, text, schema, options)
    sheets = workbook.read_sheets(file, data)
    name = choose_sheet(file, sheets, schema, options)
    records = sheets.get(name, [])
    if joined := sheet_as_text(records, schema, options):
        return delimited_grid(file, joined, schema, options)._replace(sheet=name)
    return Grid(iter(records), sheet=name)
