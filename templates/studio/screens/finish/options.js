/** The questions that each way of printing asks. */

import { h } from "../../core/dom.js";
import { findings, textGaps } from "../../core/review.js";
import { gameLanguage, game, set, store, update } from "../../core/store.js";
import { languageName, say } from "../../core/words.js";
import { button, checkbox, field, select } from "../../parts/controls.js";
import { findingList } from "../../parts/findings.js";
import { gapNotices } from "../../parts/text_gaps.js";
import { deckTitle } from "../cards/screen.js";
import {
  numberField,
  selectField,
  setSetting,
  switchField,
  textField,
  valueOf,
} from "../setting_fields.js";
import { otherBacks } from "../look.js";
import { fitBoardTo } from "../settings.js";
import { targets } from "./preflight.js";
import { printingName } from "./results.js";
import { showImprint } from "./site_preview.js";
import { WAYS, BASIC, SINGLE, form, choose, earlier, what } from "./form.js";

/** @import { Gap } from "../../core/review.js" */

/** @param {string} way */
export function options(way) {
  if (way === "site") return siteOptions();
  if (way === "reprint") {
    if (!earlier().length) return h("p.muted", {}, say("finish.no_earlier"));
    /** @type {[string, string][]} */
    const choices = earlier().map((each) => [each.name, printingName(each)]);
    return field(
      say("finish.since"),
      select(choices, form.since || choices[0][0], choose("since")),
      say("finish.since_help"),
    );
  }
  const { decks, settings } = game();
  const packs = decks.filter(({ id, cards }) => id && cards.length);
  /** @type {[string, string][]} */
  const parts = [
    ["", say(way === "factory" ? "finish.all_cards" : "finish.everything")],
    ...packs.map(
      (deck) =>
        /** @type {[string, string]} */ ([
          `pack:${deck.id}`,
          say("finish.only", { name: deckTitle(deck) }),
        ]),
    ),
    ...[
      "location-cards",
      ...(game().actions.length ? ["action-cards"] : []),
      ...(way === "factory" ? [] : ["board", "rules", "extras", "box"]),
    ].map(
      (piece) =>
        /** @type {[string, string]} */ ([
          piece,
          say("finish.only", { name: say(`pieces.${piece}`) }),
        ]),
    ),
  ];
  const basic = packs.length ? [...BASIC, "packs"] : BASIC;
  if (way === "home") parts.splice(1, 0, [basic.join(), say("finish.basic")]);
  parts.push([SINGLE, say("finish.single")]);
  const vendors = Object.entries(targets.value ?? {})
    .filter(([name]) => !(name in WAYS))
    .map(([name, { title }]) => /** @type {[string, string]} */ ([name, title]));
  return [
    way === "factory" &&
      field(say("finish.vendor"), select(vendors, form.vendor, choose("vendor"))),
    h(
      "div.columns",
      {},
      field(say("finish.what"), select(parts, what(), choose("what"))),
      settings.languages.length > 1 &&
        field(
          say("settings.language"),
          select(
            settings.languages.map((/** @type {string} */ code) => [code, languageName(code)]),
            gameLanguage(),
            (language) => set(store, { language })(),
          ),
        ),
    ),
    gapNotices(isPrinted),
    what().startsWith("pack:") &&
      h("small", {}, say(way === "factory" ? "finish.needs_game_elsewhere" : "finish.needs_game")),
    what().startsWith("pack:") && otherBacks(),
    what() === SINGLE && singleCards(),
    way === "factory" && vendorNote(),
    way !== "home" && findingList(findings().filter(({ code }) => code === "placeholder-text")),
    way === "home" && homeOptions(),
    way === "shop" && shopOptions(),
    way === "factory" && form.vendor === "tts" && textField("print.image_url"),
  ];
}

/** @param {Gap} gap */
function isPrinted({ part, owner }) {
  if (part === "site") return false;
  const chosen = what().split(",");
  if (what() === SINGLE)
    return game().decks.some(({ cards }) =>
      cards.some(({ key, name }) => name === owner && form.cards.has(key)),
    );
  if (part === "settings" && form.way === "factory") return false;
  if (part === "settings")
    return chosen.some((piece) => ["", "board", "rules", "extras", "box"].includes(piece));
  return chosen.some(
    (piece) => ["", part].includes(piece) || (piece === "packs" && part.startsWith("pack:")),
  );
}

/** What to choose in the vendor's form, and what a deck's fixed size wastes. */
function vendorNote() {
  const vendor = targets.value?.[form.vendor];
  if (!vendor || form.vendor === "tts") return null;
  const { width, height, deck_sizes: sizes } = vendor;
  const { decks, actions } = game();
  const stacks = [
    ...decks.map((deck) => ({
      part: deck.id ? `pack:${deck.id}` : "location-cards",
      name: deckTitle(deck),
      count: deck.cards.length,
    })),
    {
      part: "action-cards",
      name: say("cards.actions"),
      count: actions.reduce((sum, { copies }) => sum + copies, 0),
    },
  ];
  const filled = stacks.flatMap(({ part, name, count }) => {
    const size = sizes.find((each) => each >= count);
    const isMade = count > 0 && [part, ""].includes(what());
    return isMade && size
      ? h("li", {}, say("finish.deck", { name, count, size, blank: size - count }))
      : [];
  });
  const usual = targets.value?.shop ?? vendor;
  const joinsOthers = what().startsWith("pack:") || what() === SINGLE;
  return [
    h("ul.notes.muted", {}, h("li", {}, say("finish.card_size", { width, height })), filled),
    joinsOthers &&
      (usual.width !== width || usual.height !== height) &&
      h("p.caution", {}, say("finish.other_size", { width: usual.width, height: usual.height })),
  ];
}

/** As for one that was lost. */
function singleCards() {
  const cards = game().decks.flatMap((deck) => deck.cards);
  const toggle = (/** @type {string} */ key) => () => (
    form.cards.delete(key) || form.cards.add(key),
    update()
  );
  return h(
    "div.single-cards.ticks",
    { role: "group", "aria-label": say("finish.single") },
    cards
      .sort((a, b) => a.name.localeCompare(b.name))
      .map(({ key, name }) => checkbox(name, form.cards.has(key), toggle(key))),
  );
}

function homeOptions() {
  /** @type {number[]} */
  const offset = valueOf("print.back_offset");
  const shift = (/** @type {number} */ n) =>
    field(
      say(n ? "finish.down" : "finish.right"),
      h("input", {
        type: "number",
        min: -10,
        max: 10,
        step: 0.1,
        required: true,
        value: offset[n],
        change: ({ target }) =>
          target.reportValidity() &&
          setSetting(
            "print.back_offset",
            offset.map((old, at) => (at === n ? target.valueAsNumber : old)),
          ),
      }),
    );
  return [
    h(
      "div.columns",
      {},
      selectField("print.flip", ["long", "short", "fold"]),
      selectField("print.paper", ["a4", "a3", "letter"]),
    ),
    h(
      "div.columns",
      {},
      selectField("print.card_size", ["standard", "small"]),
      numberField("print.sets", 1, 40),
    ),
    shrinking(),
    switchField("print.ink_saving"),
    h(
      "details",
      {},
      h("summary", {}, say("finish.offset")),
      h("p.muted", {}, say("finish.offset_help")),
      h("div.columns", {}, shift(0), shift(1)),
    ),
  ];
}

/** Offered for a board that only just misses one sheet. */
function shrinking() {
  const { papers, settings, isFrozen } = game();
  const { width, height } = settings.board;
  const [long, short] = papers[settings.print.paper] ?? [];
  const excess = Math.max(Math.max(width, height) / long, Math.min(width, height) / short);
  const shrink = () => fitBoardTo(settings.print.paper);
  return (
    !isFrozen &&
    excess > 1 &&
    excess < 1.2 &&
    button(say("finish.shrink"), shrink, { class: "small" })
  );
}

function shopOptions() {
  return [
    !what() && h("small", {}, say("finish.shop_gets")),
    !what() && !valueOf("box.publisher") && h("p.caution", {}, say("finish.no_publisher")),
    what().startsWith("pack:") &&
      checkbox(say("finish.pack_box"), form.hasPackBox, () =>
        choose("hasPackBox")(!form.hasPackBox),
      ),
    ["", "board"].includes(what()) && numberField("print.board_bleed", 3, 40),
    ["", "box"].includes(what()) &&
      h(
        "details",
        {},
        h("summary", {}, say("finish.retail")),
        textField("box.publisher", { rows: 3 }),
        h(
          "div.columns",
          {},
          textField("box.ean", { inputmode: "numeric" }),
          numberField("box.age", 0, 99),
        ),
        textField("box.warning"),
        switchField("box.ce_mark"),
      ),
  ];
}

/** The first is the game's own, and always there. */
function siteLanguages() {
  /** @type {string[]} */
  const [, ...others] = game().settings.languages;
  return others.map((code) => {
    const count = (textGaps.value?.[code] ?? []).filter(
      ({ cause }) => cause === "untranslated",
    ).length;
    const toggle = () => (form.leftOut.delete(code) || form.leftOut.add(code), update());
    const label = say("finish.also_in", { language: languageName(code) });
    const isIn = !form.leftOut.has(code);
    return h(
      "div",
      { key: code, class: isIn && count > 0 && "caution" },
      checkbox(label, isIn, toggle, count ? say("finish.untranslated", { count }) : ""),
    );
  });
}

function siteOptions() {
  const uncredited = findings().filter(({ code }) => code === "picture-uncredited");
  return [
    h("p.muted", {}, say("finish.imprint")),
    textField("site.publisher", { autocomplete: "organization", focus: showImprint }),
    textField("site.address", { autocomplete: "street-address", focus: showImprint }),
    textField("site.email", { type: "email", focus: showImprint }),
    siteLanguages(),
    uncredited.length > 0 &&
      h("p.caution", {}, say("finish.uncredited", { count: uncredited.length })),
    textField("site.url", { placeholder: "https://" }),
    h(
      "details",
      {},
      h("summary", {}, say("finish.more")),
      textField("site.imprint", { rows: 2 }),
      textField("site.privacy", { rows: 2 }),
      textField("site.access_code", { autocomplete: "off" }),
    ),
    findingList(findings().filter(({ screen }) => screen === "finish")),
  ];
}
