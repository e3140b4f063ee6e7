/** The rows of the action cards: copies, words, and what each does in the game. */

import { h } from "../../core/dom.js";
import { edit, live } from "../../core/editing.js";
import { game, gameLanguage, notify } from "../../core/store.js";
import { say } from "../../core/words.js";
import { button, field, iconButton, select } from "../../parts/controls.js";
import { askName } from "../../parts/dialogs.js";
import { gapNotices } from "../../parts/text_gaps.js";
import { UNDO } from "./adding.js";
import { ACTIONS, cardKey, selectCard } from "./state.js";

/** @import { Action, Effect } from "../../core/types.js" */

const KINDS = ["add", "remove", "reroll", "move", "redraw", "restore"];
const COLOURS = ["", "red", "blue", "yellow"];
const MOST_EFFECTS = 4;
const ONE_DIE = { do: "add", colour: null, count: 1, up_to: false };

export async function addAction() {
  const name = await askName(say("actions.new"), say("cards.name"), say("board.add"));
  if (name && (await edit("add_action", { name, text: say("actions.first_text") })))
    selectCard(ACTIONS, game().actions.at(-1)?.key ?? "", true);
}

/** @param {Action} card */
export function actionCells({ key, copies }) {
  const code = gameLanguage();
  const words = (/** @type {"name" | "text"} */ name) => ({
    "aria-label": say(`cards.${name}`),
    "data-column": name,
    ...live(
      `${ACTIONS} ${key} ${name}_${code}`,
      (state) => state.actions.find((action) => action.key === key)?.[name][code] ?? "",
      (value) => ["set_action", { card: key, address: [name, code], value }],
    ),
  });
  /** @param {{target: HTMLInputElement}} event */
  const change = ({ target }) =>
    target.reportValidity() &&
    edit("set_action", { card: key, address: ["copies"], value: target.valueAsNumber });
  const limits = { type: "number", min: 1, max: 50, required: true };
  return [
    h("input.copies", { ...limits, value: copies, "aria-label": say("cards.copies"), change }),
    h("input.name", words("name")),
    h("span"),
    h("textarea.text", { rows: key === cardKey() ? 3 : 1, ...words("text") }),
  ];
}

/** @param {Action} card */
export function actionDetails({ key: card, name, roll, effects }) {
  /** @param {(effects: Effect[]) => Effect[]} change */
  const save = (change) => edit("set_effects", { card, effects: possible(change(effects)) });
  const remove = async () => {
    const shown = name[gameLanguage()] ?? card;
    if (await edit("remove_action", { card }))
      notify(say("cards.removed", { name: shown }), UNDO());
  };
  return [
    field(
      say("actions.roll"),
      select(
        ["own", "other"].map((value) => [value, say(`actions.${value}`)]),
        roll,
        (value) => edit("set_action", { card, address: ["roll"], value }),
      ),
    ),
    h(
      "div.field",
      { role: "group", "aria-label": say("actions.effects") },
      h("span", {}, say("actions.effects")),
      effects.map((_, number) => effectRow(effects, number, save)),
      h("small", {}, say("actions.help")),
    ),
    gapNotices(({ part, owner }) => part === "action-cards" && owner === card),
    h(
      "div.last.row",
      {},
      effects.length < MOST_EFFECTS &&
        button(say("actions.then"), () => save((all) => [...all, ONE_DIE]), {
          class: "quiet small",
          icon: "add",
        }),
      iconButton("bin", say("cards.remove"), remove),
    ),
  ];
}

/**
 * @param {Effect[]} effects
 * @param {number} number
 * @param {(change: (effects: Effect[]) => Effect[]) => unknown} save
 */
function effectRow(effects, number, save) {
  const effect = effects[number];
  /**
   * @param {string} part
   * @param {[string, string][]} options
   * @param {string} value
   * @param {(value: string) => Partial<Effect>} values
   */
  const choose = (part, options, value, values) =>
    select(
      options,
      value,
      (chosen) =>
        save((all) => all.map((e, n) => (n === number ? { ...e, ...values(chosen) } : e))),
      { key: part, class: part, "aria-label": `${say(`actions.${part}`)} ${number + 1}` },
    );
  /** @type {[string, string][]} */
  const amounts = countsFor(effects, number).flatMap((count) =>
    [false, true].map(
      (upTo) => /** @type {[string, string]} */ ([`${count} ${upTo}`, amount(count, upTo)]),
    ),
  );
  return h(
    "div.effect",
    { key: number },
    choose(
      "kind",
      KINDS.map((kind) => [kind, say(`actions.${kind}`)]),
      effect.do,
      (kind) => ({ do: kind }),
    ),
    effect.do !== "restore" &&
      choose("count", amounts, `${effect.count} ${effect.up_to}`, (chosen) => {
        const [count, upTo] = chosen.split(" ");
        return { count: Number(count) || count, up_to: upTo === "true" };
      }),
    hasColour(effect) &&
      choose(
        "colour",
        COLOURS.map((colour) => [colour, say(`colours.${colour || "any"}`)]),
        effect.colour ?? "",
        (colour) => ({ colour }),
      ),
    effects.length > 1 &&
      iconButton("close", `${say("common.remove")}: ${say("actions.kind")} ${number + 1}`, () =>
        save((all) => all.filter((_, n) => n !== number)),
      ),
  );
}

/**
 * @param {number | string} count
 * @param {boolean} upTo
 */
function amount(count, upTo) {
  const key = typeof count === "number" ? "number" : count;
  return say(`actions.${upTo ? "up_to_" : ""}${key}`, { count });
}

/** @param {Effect} effect */
function hasColour(effect) {
  return !["redraw", "restore"].includes(effect.do);
}

/**
 * @param {Effect[]} effects
 * @param {number} number
 * @returns {(number | string)[]}
 */
function countsFor(effects, number) {
  const takesDice = effects.slice(0, number).some((each) => ["remove", "reroll"].includes(each.do));
  const canBeAll = !["add", "move"].includes(effects[number].do);
  return [1, 2, 3, 4, 5, ...(canBeAll ? ["all"] : []), ...(takesDice ? ["as-many"] : [])];
}

/** @param {Effect[]} effects of which one has changed, so that a count or colour may no longer fit */
function possible(effects) {
  return effects.map((effect, number) => ({
    ...effect,
    colour: hasColour(effect) ? effect.colour : null,
    count: countsFor(effects, number).includes(effect.count) ? effect.count : 1,
  }));
}
