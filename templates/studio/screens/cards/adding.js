/** New cards: by name, from the board, from the clipboard, and from dropped files. */

import { h } from "../../core/dom.js";
import { allSaved, edit, travel } from "../../core/editing.js";
import { post } from "../../core/server.js";
import { game, inGame, notify, store } from "../../core/store.js";
import { counted, say } from "../../core/words.js";
import { field, select } from "../../parts/controls.js";
import { openDialog, sheet } from "../../parts/dialogs.js";
import { isPhoto } from "../../parts/files.js";
import { placeSearch } from "../../parts/search.js";
import { slowEdit, upload } from "../../parts/work.js";
import { askForColumns } from "./columns.js";
import { askWhere } from "./locating.js";
import { askForOwners } from "./spare_photos.js";
import { ACTIONS, cardKey, cardsOf, deckId, selectCard } from "./state.js";

/** @import { Card } from "../../core/types.js" */

export const search = placeSearch(
  ({ name, station, position }) => addCard({ station, position }, name),
  (name) => ({
    label: say("cards.add_named", { name }),
    note: say("cards.add_named_note"),
    run: () => askWhere(name, addCard),
  }),
);

export const UNDO = () => ({ label: say("header.undo"), run: () => travel("undo"), isUndo: true });

/**
 * A place that has a card already leads to that one.
 * @param {import("./locating.js").Where} where
 * @param {string} name
 */
export async function addCard(where, name) {
  const deck = deckId();
  const isSame = (/** @type {{name: string}} */ card) =>
    card.name.toLowerCase() === name.toLowerCase();
  const known = cardsOf(game(), deck).find(isSame);
  if (known) notify(say("cards.exists", { name }));
  else if (!(await edit("add_card", { deck, name, ...where }))) return;
  selectCard(deck, (known ?? cardsOf(game(), deck).at(-1))?.key ?? "", true);
}

/**
 * Says what an import has done, and shows the first card that it touched.
 * @param {string} name
 * @param {Record<string, unknown>} values
 */
async function takeIn(name, values) {
  const deck = deckId();
  await allSaved();
  const before = new Map(cardsOf(game(), deck).map((card) => [card.key, JSON.stringify(card)]));
  if (!(await slowEdit(say("cards.importing"), name, { deck, ...values }))) return false;
  const touched = cardsOf(game(), deck).filter(
    (card) => before.get(card.key) !== JSON.stringify(card),
  );
  const lost = touched.filter(({ station }) => !station);
  /** @type {Record<string, string[]>} */
  const remarks = values.column ? {} : await post(inGame("remarks"), values);
  const names = (/** @type {Card[]} */ cards) => cards.map((card) => card.name);
  const told = Object.entries({
    added: names(touched.filter(({ key }) => !before.has(key))),
    changed: names(touched.filter(({ key }) => before.has(key))),
    lost: names(lost),
    ...remarks,
  }).flatMap(([key, all]) => (all.length ? say(`cards.${key}`, counted(all)) : []));
  notify(told.join(" ") || say("cards.unchanged"), touched.length ? UNDO() : undefined);
  if (touched.length) selectCard(deck, (lost[0] ?? touched[0]).key, true);
  return true;
}

/**
 * Like `takeIn`, but first asks which column is what, unless the headings say so.
 * @param {string} name
 * @param {Record<string, unknown>} values
 */
async function takeInTable(name, values) {
  const question = await post(inGame("columns"), values);
  const choice = question && (await askForColumns(question));
  return question && !choice ? false : takeIn(name, { ...values, choice });
}

/** Cards for stations that have none yet. */
export function proposeCards() {
  const form = { region: "", count: "18" };
  const regions = [...new Set(game().stations.map(({ region }) => region))].filter(Boolean).sort();
  /** @param {keyof typeof form} name @param {string[]} values */
  const option = (name, values) =>
    field(
      say(`cards.propose_${name}`),
      select(
        values.map((value) => [value, value || say("cards.everywhere")]),
        form[name],
        (value) => (form[name] = value),
      ),
    );
  openDialog((close) => {
    const submit = () => (close(), takeIn("propose_cards", { ...form, count: Number(form.count) }));
    return sheet(
      { title: say("cards.propose"), close, submit, action: say("board.add") },
      h("p", {}, say("cards.propose_text")),
      h(
        "div.columns",
        {},
        option("region", ["", ...regions]),
        option("count", ["6", "12", "18", "24", "36"]),
      ),
    );
  });
}

/**
 * A single photo goes to `card`; more go by their names.
 * @param {File[]} files
 * @param {string} [card]
 */
export async function addFiles(files, card) {
  const deck = deckId();
  if (deck === ACTIONS) return;
  const uploads = (await upload(files)).map((file) => file.upload);
  if (!uploads.length) return;
  if (!(card && files.length === 1 && isPhoto(files[0])))
    return importAll(deck, await post("unpack", { uploads }));
  selectCard(deck, card);
  if (await edit("set_photo", { deck, card, upload: uploads[0] })) notify(say("cards.photo_set"));
}

/**
 * @param {string} deck
 * @param {string[]} uploads
 */
async function importAll(deck, uploads) {
  if (!(await takeInTable("import_cards", { uploads }))) return;
  const spare = await post(inGame("spare-photos"), { deck, uploads });
  if (!spare.length) return;
  if (store.notice?.text === say("cards.unchanged")) store.notice = null;
  askForOwners(deck, spare);
}

/** @param {ClipboardEvent} event */
export function paste(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const text = event.clipboardData?.getData("text/plain").replace(/[\r\n]+$/, "") ?? "";
  const files = [...(event.clipboardData?.files ?? [])];
  const isMany = /[\t\n]/.test(text);
  const { column = "" } = target.dataset ?? {};
  // Lines from a spreadsheet fill the column; those from a letter or web page are one text.
  const isColumn = isMany && !text.includes("\t") && column.startsWith("text");
  const isFromSheet = /<table/i.test(event.clipboardData?.getData("text/html") ?? "");
  if (deckId() === ACTIONS || (text ? !isMany : !files.length) || (isColumn && !isFromSheet))
    return;
  event.preventDefault();
  if (!text) return addFiles(files, cardKey());
  if (isColumn) return takeIn("paste_cards", { text, card: cardKey(), column });
  return takeInTable("paste_cards", { text });
}
