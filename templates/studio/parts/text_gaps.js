/** Warns of texts that would print in another language, or that a change has left behind. */

import { h } from "../core/dom.js";
import { textGaps } from "../core/review.js";
import { game, gameLanguage } from "../core/store.js";
import { counted, languageName, say } from "../core/words.js";

/** @import { Gap } from "../core/review.js" */

/** @param {(gap: Gap) => boolean} matters */
export function gapNotices(matters) {
  const language = gameLanguage();
  const gaps = (textGaps.value?.[language] ?? []).filter(matters);
  return ["untranslated", "left_behind", "other_effect"].map((cause) => {
    const names = [...new Set(gaps.filter((gap) => gap.cause === cause).map(nameOf))];
    const values = { ...counted(names), language: languageName(language) };
    return names.length > 0 && h("p.caution.gap", {}, say(`gaps.${cause}`, values));
  });
}

/** @param {Gap} gap */
function nameOf({ part, owner }) {
  if (part === "settings") return say("gaps.settings");
  const { actions, decks } = game();
  const names =
    part === "action-cards"
      ? actions.find(({ key }) => key === owner)?.name
      : decks.find(({ id }) => id === owner)?.title;
  return names?.[gameLanguage()] || Object.values(names ?? {})[0] || owner;
}
