/** What the author has chosen to print, and where. */

import { game, set } from "../../core/store.js";
import { printings, targetOf } from "./results.js";

/** @import { Icon } from "../../parts/icons.js" */

/** @type {Record<string, Icon>} */
export const WAYS = {
  home: "printer",
  shop: "shop",
  factory: "cards",
  site: "globe",
  reprint: "flip",
};
export const IMPRINT = ["site.publisher", "site.address", "site.email"];

export const BASIC = ["board", "location-cards", "rules", "extras"];
export const SINGLE = "single";

export const emptyForm = () => ({
  way: "",
  what: /** @type {string | null} */ (null),
  vendor: "meinspiel",
  since: "",
  hasPackBox: true,
  /** @type {Set<string>} */
  cards: new Set(),
  /** @type {Set<string>} languages that the site is not to have */
  leftOut: new Set(),
});
export const form = emptyForm();

/** @param {keyof typeof form} name */
export const choose = (name) => (/** @type {unknown} */ value) => set(form, { [name]: value })();

/** The printings on paper, which a second one can be compared with. */
export function earlier() {
  return (printings.value ?? []).filter((each) => !["site", "tts", ""].includes(targetOf(each)));
}

/** The pack that a game was begun for is what its author most likely prints. */
export function what() {
  const { decks } = game();
  return form.what ?? (decks.length === 2 && decks[1].cards.length ? `pack:${decks[1].id}` : "");
}
