"""Would a till accept the box's bar code?"""

from collections.abc import Iterator

from dubistamzug.edition.load import Draft
from dubistamzug.edition.spelling import quoted
from dubistamzug.findings import Code, Finding
from dubistamzug.pieces.packaging.bar_code import check_digit, digits_of

BAD_EAN = Code("bad-ean", "error", "The box's article number is no EAN-13.")


def article_number(draft: Draft) -> Iterator[Finding]:
    written = draft.edition.settings.box.ean
    digits = digits_of(written)
    if written.strip() and not (digits and digits[-1] == check_digit(digits)):
        cause = "has a wrong digit: its check digit does not fit" if digits else "is not 13 digits"
        hint = "Copy all 13 digits of the number that you were issued, or leave `ean` out."
        origin = draft.settings_file.origin("box", "ean")
        yield BAD_EAN.at(origin, f"the EAN {quoted(written)} {cause}", hint)
