"""Is every language complete?"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from dubistamzug.edition.load import Draft
from dubistamzug.edition.model import Edition
from dubistamzug.edition.spelling import listed, quoted
from dubistamzug.edition.translation.texts import Text, missing_texts, missing_wording
from dubistamzug.edition.wording import own_wording
from dubistamzug.findings import Code, Finding, Problem

UNTRANSLATED = Code(
    "missing-translation",
    "warning",
    "A language is partly translated. In a build of another language, this is only a note.",
)


def translations(draft: Draft) -> Iterator[Finding]:
    if draft.trusts("languages"):
        for language in draft.edition.settings.languages:
            yield from _summary(draft.edition, language)


def for_printing(
    edition: Edition, language: str, findings: Sequence[Finding]
) -> tuple[Finding, ...]:
    """The gaps of other languages than the printed one become notes, which fail no build."""
    if not any(finding.code == UNTRANSLATED.name for finding in findings):
        return tuple(findings)
    printed = set(_summary(edition, language))
    return tuple(
        replace(f, severity="info") if f.code == UNTRANSLATED.name and f not in printed else f
        for f in findings
    )


def _summary(edition: Edition, language: str) -> Iterator[Finding]:
    """One finding, at the first gap."""
    texts = missing_texts(edition, language)
    try:
        entries = missing_wording(language, own_wording(edition, language))
    except Problem:  # The check of the wording reports a broken file.
        entries = []
    gaps = [_some_texts(texts)] if texts else []
    if entries:
        gaps.append(f"{len(entries)} of the wording's entries ({listed(entries, 2)})")
    if gaps:
        here = _where(texts[0], language) if texts else f"them to wording/{language}.toml"
        yield UNTRANSLATED.at(
            texts[0].origin if texts else edition.origin("languages"),
            f"there is no translation into {language!r} of {' and of '.join(gaps)}",
            f"Add {here}, or fill in the workbook from `dubistamzug translate --lang {language} "
            f"--out {language}.xlsx`. Until then, another language stands in.",
        )


def _some_texts(texts: Sequence[Text]) -> str:
    text = texts[0]
    first = (
        f"the {text.field} of {quoted(text.owner)}" if text.owner else f"the setting {text.kind}"
    )
    return first if len(texts) == 1 else f"{len(texts)} texts (the first is {first})"


def _where(text: Text, language: str) -> str:
    if text.is_in_table:
        return f"it as {text.field}_{language}"
    return f'{language} = "…" to `{text.field}`'
