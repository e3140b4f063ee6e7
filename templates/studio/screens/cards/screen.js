/** The cards: a table beside the real card. */

import { h } from "../../core/dom.js";
import { edit, live } from "../../core/editing.js";
import { findings } from "../../core/review.js";
import { gameLanguage, game, notify } from "../../core/store.js";
import { say } from "../../core/words.js";
import { button, field, iconButton, select } from "../../parts/controls.js";
import { askName, openDialog, sheet } from "../../parts/dialogs.js";
import { chooseFiles } from "../../parts/files.js";
import { findingList } from "../../parts/findings.js";
import { icon } from "../../parts/icons.js";
import { languageChoice } from "../setting_fields.js";
import { addAction } from "./actions.js";
import { UNDO, addCard, addFiles, proposeCards, search } from "./adding.js";
import { askWhere } from "./locating.js";
import { stage } from "./stage.js";
import { ACTIONS, cardKey, isUnreadable, cardsOf, deckId, selectCard } from "./state.js";
import { table } from "./table.js";

/** @import { Deck } from "../../core/types.js" */

export { paste } from "./adding.js";
export { reset } from "./state.js";

/** @param {File[]} files */
export function drop(files) {
  return addFiles(files, cardKey());
}

/** @param {Deck} deck */
export function deckTitle({ id, title }) {
  return id ? (title[gameLanguage()] ?? Object.values(title)[0] ?? id) : say("cards.base");
}

export function view() {
  const deck = deckId();
  const isEmpty = deck !== ACTIONS && !cardsOf(game(), deck).length;
  const general = findings().filter(({ screen, card, severity, code }) =>
    screen === "cards"
      ? !card && (severity !== "info" || (code === "placeholder-text" && !deck))
      : !screen && severity === "error",
  );
  return [
    h(
      "section.desk",
      { "aria-label": say("steps.cards") },
      deckBar(deck),
      deck === ACTIONS
        ? h("div.adding", {}, button(say("actions.new"), addAction, { icon: "add" }))
        : h(
            "div.adding",
            {},
            search(say("cards.add"), isEmpty),
            button(say("cards.on_board"), () => askWhere("", addCard), { icon: "pin" }),
            button(say("cards.from_files"), () => chooseFiles(addFiles, { multiple: true }), {
              icon: "upload",
            }),
          ),
      h(
        "div.scroller",
        {},
        findingList(general, false),
        isEmpty
          ? isUnreadable()
            ? h("p.invitation", {}, say("cards.unreadable"))
            : invitation()
          : table(deck),
      ),
    ),
    stage(),
  ];
}

/** @param {string} deck */
function deckBar(deck) {
  const { decks, actions } = game();
  /** @type {[string, string][]} */
  const options = decks.map((each) => [each.id, `${deckTitle(each)} (${each.cards.length})`]);
  const copies = actions.reduce((sum, action) => sum + action.copies, 0);
  options.push([ACTIONS, `${say("cards.actions")} (${copies})`]);
  return h(
    "div.decks",
    {},
    select(options, deck, (id) => selectCard(id, ""), { "aria-label": say("cards.deck") }),
    deck &&
      deck !== ACTIONS &&
      iconButton("settings", say("cards.pack_settings"), () => editPack(deck)),
    button(say("cards.new_pack"), addPack, { class: "quiet small", icon: "add" }),
    languageChoice(),
  );
}

function invitation() {
  /** @type {[import("../../parts/icons.js").Icon, string][]} */
  const ways = [
    ["search", "type"],
    ["table", "paste"],
    ["photo", "drop"],
  ];
  return h(
    "div.invitation",
    {},
    h("h2", {}, say("cards.invitation")),
    ways.map(([picture, way]) =>
      h(
        "p",
        {},
        h("span.emblem", {}, icon(picture)),
        h(
          "span",
          {},
          h("strong", {}, say(`cards.way_${way}`)),
          h("small", {}, say(`cards.way_${way}_text`)),
        ),
      ),
    ),
    button(say("cards.propose"), proposeCards, { icon: "idea" }),
  );
}

async function addPack() {
  const known = game().decks.map(({ id }) => id);
  const title = await askName(say("cards.new_pack"), say("start.pack_name"), say("start.begin"));
  if (title && (await edit("add_pack", { title })))
    selectCard(game().decks.find(({ id }) => !known.includes(id))?.id ?? "", "");
}

/** @param {string} deck */
function editPack(deck) {
  const code = gameLanguage();
  const own = (state = game()) => state.decks.find(({ id }) => id === deck);
  openDialog((close) => {
    const remove = async () => {
      close();
      if (await edit("remove_pack", { deck })) notify(say("cards.pack_removed"), UNDO());
    };
    const title = live(
      `${deck} title`,
      (state) => own(state)?.title[code] ?? "",
      (text) => ["set_pack", { deck, values: { title: { ...own()?.title, [code]: text } } }],
    );
    const mark = live(
      `${deck} mark`,
      (state) => own(state)?.mark ?? "",
      (text) => ["set_pack", { deck, values: { mark: text } }],
    );
    const description = live(
      `${deck} description`,
      (state) => own(state)?.description[code] ?? "",
      (text) => [
        "set_pack",
        { deck, values: { description: { ...own()?.description, [code]: text } } },
      ],
    );
    return sheet(
      { title: say("cards.pack_settings"), close, submit: close, action: say("common.done") },
      field(say("start.pack_name"), h("input", title)),
      field(say("cards.mark"), h("input", { maxlength: 3, ...mark }), say("cards.mark_help")),
      field(say("cards.description"), h("textarea", { rows: 2, ...description })),
      h(
        "div.row",
        {},
        button(say("cards.remove_pack"), remove, { class: "quiet small", icon: "bin" }),
      ),
    );
  });
}
