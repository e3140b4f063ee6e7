"""Every change that the page can ask for. Each takes an Edition and gives unsaved Documents."""

from collections.abc import Mapping

from dubistamzug.studio.edits import (
    actions,
    card_import,
    cards,
    decks,
    files,
    lines,
    look,
    stations,
)
from dubistamzug.studio.edits.plain_texts import Edit, keeping_texts_true

_OF_THE_NETWORK: tuple[Edit, ...] = (
    cards.place_card,
    stations.rename_station,
    stations.remove_station,
    lines.add_line,
    lines.set_line,
    lines.remove_link,
    lines.remove_line,
)
_EDITS: tuple[Edit, ...] = (
    *map(keeping_texts_true, _OF_THE_NETWORK),
    cards.add_card,
    cards.set_card,
    cards.remove_card,
    cards.set_photo,
    cards.crop_photo,
    cards.propose_cards,
    actions.add_action,
    actions.set_action,
    actions.set_effects,
    actions.remove_action,
    card_import.import_cards,
    card_import.paste_cards,
    decks.add_pack,
    decks.set_pack,
    decks.remove_pack,
    decks.fit_packs,
    stations.add_station,
    stations.move_station,
    stations.move_name,
    lines.fit_dice,
    look.set_theme,
    look.reset_theme,
    look.set_artwork,
    files.set_settings,
    files.remove_setting,
    files.write_file,
    files.replace_file,
    files.plain_table,
    files.take_translation,
    files.unfreeze,
)

EDITS: Mapping[str, Edit] = {edit.__name__: edit for edit in _EDITS}
