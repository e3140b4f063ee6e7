/** The rows of a deck. The selected one opens, with its findings and all that it can have. */

import { h } from "../../core/dom.js";
import { edit, live } from "../../core/editing.js";
import { findings } from "../../core/review.js";
import { game, gameLanguage, inGame, notify } from "../../core/store.js";
import { say } from "../../core/words.js";
import { button, field, iconButton } from "../../parts/controls.js";
import { chooseFiles, dropTarget } from "../../parts/files.js";
import { badge, findingList } from "../../parts/findings.js";
import { icon } from "../../parts/icons.js";
import { actionCells, actionDetails } from "./actions.js";
import { UNDO, addFiles } from "./adding.js";
import { locateCard } from "./locating.js";
import { ACTIONS, cardKey, cardsOf, selectCard } from "./state.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Card } from "../../core/types.js" */

export const PHOTOS = ".jpg,.jpeg,.png,.heic,.heif,.webp,.avif";

/** @param {string} deck */
export function table(deck) {
  const found = findings().filter((finding) => finding.deck === deck);
  const names = new Map(game().stations.map(({ id, name }) => [id, name]));
  const selected = cardKey();
  /** @param {string} key @param {Child} cells @param {() => Child} more */
  const entry = (key, cells, more) => {
    const own = found.filter((finding) => finding.card === key);
    const choose = () => key === cardKey() || selectCard(deck, key);
    return h(
      "li.entry",
      {
        key: `${deck} ${key}`,
        class: key === selected && "selected",
        // A click opens the row only once it is complete, or its target would move away.
        focusin: ({ currentTarget }) => currentTarget.matches(":active") || choose(),
        click: choose,
        ...dropTarget((files) => addFiles(files, key)),
      },
      h("div.cells", {}, cells, h("span.state", {}, badge(own))),
      key === selected && h("div.more", { mounted: bringIntoView }, findingList(own), more()),
    );
  };
  const isActions = deck === ACTIONS;
  const heads = isActions ? ["copies", "name", "", "text"] : ["photo", "name", "station", "text"];
  return h(
    "div.table",
    { key: deck, class: isActions && "actions", keydown },
    h(
      "div.cells.heads",
      { "aria-hidden": true },
      heads.map((head) => h("span", {}, head && say(`cards.${head}`))),
    ),
    h(
      "ul",
      {},
      isActions
        ? game().actions.map((card) =>
            entry(card.key, actionCells(card), () => actionDetails(card)),
          )
        : cardsOf(game(), deck).map((card) =>
            entry(card.key, cells(deck, card, names.get(card.station), card.key === selected), () =>
              details(deck, card),
            ),
          ),
    ),
  );
}

/** @param {HTMLElement} details of a row, which moves when the one above it closes */
function bringIntoView(details) {
  details.parentElement?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {string} deck
 * @param {Card} card
 * @param {string} column
 * @param {(card: Card) => string | undefined} read
 */
function cell(deck, { key }, column, read) {
  return {
    "data-column": column,
    ...live(
      `${deck} ${key} ${column}`,
      (state) => {
        const card = cardsOf(state, deck).find((each) => each.key === key);
        return (card && read(card)) ?? "";
      },
      (text) => ["set_card", { deck, card: key, cells: { [column]: text } }],
    ),
  };
}

/**
 * @param {string} deck
 * @param {Card} card
 * @param {string | undefined} station
 * @param {boolean} isSelected only its cells are reached by Tab; the arrows lead to the others
 */
function cells(deck, card, station, isSelected) {
  const [code, tabindex] = [gameLanguage(), isSelected ? 0 : -1];
  const label = (/** @type {string} */ key) => `${say(`cards.${key}`)}: ${card.name}`;
  const choosePhoto = () => chooseFiles((files) => addFiles(files, card.key), { accept: PHOTOS });
  const src = inGame("photo.webp", { deck, card: card.key, v: card.picture });
  return [
    h(
      "button.photo",
      {
        type: "button",
        tabindex,
        "aria-label": label("choose_photo"),
        title: say("cards.choose_photo"),
        click: choosePhoto,
      },
      card.picture ? h("img", { src, alt: "", loading: "lazy" }) : icon("photo"),
    ),
    h("input.name", {
      tabindex,
      "aria-label": label("name"),
      ...cell(deck, card, "name", (c) => c.name),
    }),
    h(
      "button.station",
      {
        type: "button",
        tabindex,
        class: !station && "missing",
        title: say("mend.locate"),
        click: () => locateCard(deck, card.key),
      },
      icon("pin"),
      h("span", {}, station ?? say("cards.no_station")),
    ),
    h("textarea.text", {
      tabindex,
      rows: isSelected ? 4 : 1,
      lang: code,
      "aria-label": label("text"),
      placeholder: say("cards.text_help"),
      ...cell(deck, card, `text_${code}`, (c) => c.text[code]),
    }),
  ];
}

/**
 * @param {string} deck
 * @param {Card} card
 */
function details(deck, card) {
  const code = gameLanguage();
  const remove = async () => {
    const keys = cardsOf(game(), deck).map(({ key }) => key);
    const at = keys.indexOf(card.key);
    if (!(await edit("remove_card", { deck, card: card.key }))) return;
    const left = cardsOf(game(), deck);
    selectCard(deck, (left[at] ?? left.at(-1))?.key ?? "");
    notify(say("cards.removed", { name: card.name }), UNDO());
  };
  const withoutPhoto = { picture: "", picture_credit: "", picture_source: "", focus: "" };
  const removePhoto = () => edit("set_card", { deck, card: card.key, cells: withoutPhoto });
  return [
    card.picture &&
      h(
        "div.row.credit",
        {},
        field(
          say("cards.credit"),
          h("input", {
            placeholder: say("cards.credit_example"),
            ...cell(deck, card, "picture_credit", (c) => c.credit),
          }),
        ),
        button(say("cards.remove_photo"), removePhoto, { class: "quiet small" }),
      ),
    h(
      "div.last.row",
      {},
      h(
        "details",
        {},
        h("summary", {}, say("cards.more")),
        field(
          say("cards.region"),
          h(
            "input",
            cell(deck, card, "region", (c) => c.region),
          ),
        ),
        field(
          say("cards.about"),
          h("textarea", {
            rows: 4,
            lang: code,
            ...cell(deck, card, `about_${code}`, (c) => c.about[code]),
          }),
        ),
      ),
      iconButton("bin", say("cards.remove"), remove),
    ),
  ];
}

/**
 * Enter and the arrows lead to the same cell of the next row, as in a spreadsheet.
 * @param {KeyboardEvent} event
 */
function keydown(event) {
  const target = /** @type {HTMLTextAreaElement} */ (event.target);
  const isText = target.matches("textarea");
  const isEnter = event.key === "Enter" && !target.matches("button");
  const isUp =
    event.key === "ArrowUp" ? !isText || target.selectionEnd === 0 : isEnter && event.shiftKey;
  const isDown =
    event.key === "ArrowDown" ? !isText || target.selectionStart === target.value.length : isEnter;
  if (!(isUp || isDown) || !target.parentElement?.matches(".cells") || target.matches(".copies"))
    return;
  event.preventDefault();
  const row = target.closest(".entry");
  const next = isUp ? row?.previousElementSibling : row?.nextElementSibling;
  const fallback = !isUp && isEnter ? ".adding input" : ":not(*)";
  const cell =
    next?.querySelector(`.cells > .${target.classList[0]}`) ?? document.querySelector(fallback);
  /** @type {HTMLElement | null} */ (cell)?.focus();
}
