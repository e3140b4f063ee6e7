/** Fields for the values of edition.toml, by their address such as "rules.cards_to_win". */

import { h } from "../core/dom.js";
import { edit, live } from "../core/editing.js";
import { game, gameLanguage, set, store } from "../core/store.js";
import { has, languageName, say } from "../core/words.js";
import { checkbox, choice, field, select } from "../parts/controls.js";

/** @import { Attributes } from "../core/dom.js" */

/**
 * @param {string} address
 * @returns {any}
 */
export function valueOf(address, state = game()) {
  return address.split(".").reduce((table, name) => table?.[name], state.settings);
}

/**
 * @param {string} address
 * @param {unknown} value
 * @returns {[string, object]}
 */
function change(address, value) {
  const steps = address.split(".").map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  return ["set_settings", { values: [[steps, value]] }];
}

/**
 * @param {string} address
 * @param {unknown} value
 */
export function setSetting(address, value) {
  return edit(...change(address, value));
}

/** Which of the game's languages is shown, edited and printed. */
export function languageChoice() {
  /** @type {string[]} */
  const codes = game().settings.languages;
  /** @type {[string, string][]} */
  const options = codes.map((code) => [
    code,
    codes.length > 2 ? code.toUpperCase() : languageName(code),
  ]);
  return (
    codes.length > 1 &&
    choice(say("cards.language"), options, gameLanguage(), (language) => set(store, { language })())
  );
}

/** @param {string} address */
function wordsOf(address) {
  const key = `fields.${address.replace(/\.(\d+\.)?/g, "_")}`;
  return { key, label: say(key), help: has(`${key}_help`) ? say(`${key}_help`) : undefined };
}

/**
 * A text that is given by language is edited in the one that is shown.
 * @param {string} address
 * @param {Attributes} [attributes] with `rows`, it takes several lines
 */
export function textField(address, attributes = {}) {
  const { label, help } = wordsOf(address);
  const code = gameLanguage();
  const byLanguage = (state = game()) =>
    address === "title" ? state.titles : valueOf(address, state);
  const isTranslated =
    address === "title"
      ? Object.keys(game().titles).length > 0
      : typeof valueOf(address) === "object";
  /** @param {string} text a name that was the same in every language stays so */
  const translated = (text) => {
    const old = byLanguage();
    const same = game().settings.languages.filter(
      (/** @type {string} */ other) => (old[other] ?? old[code]) === old[code],
    );
    return {
      ...old,
      ...Object.fromEntries(same.map((/** @type {string} */ other) => [other, text])),
    };
  };
  const typing = live(
    address,
    (state) => (isTranslated ? byLanguage(state)[code] : valueOf(address, state)) ?? "",
    (text) => change(address, isTranslated ? translated(text) : text),
  );
  return field(
    label,
    h(attributes.rows ? "textarea" : "input", { ...attributes, ...typing }),
    help,
  );
}

/**
 * @param {string} address
 * @param {number} min
 * @param {number} max
 */
export function numberField(address, min, max) {
  const { label, help } = wordsOf(address);
  /** @param {{target: HTMLInputElement}} event */
  const save = ({ target }) => target.reportValidity() && setSetting(address, target.valueAsNumber);
  return field(
    label,
    h("input", { type: "number", min, max, required: true, value: valueOf(address), change: save }),
    help,
  );
}

/** @param {string} address */
export function switchField(address) {
  const { label, help } = wordsOf(address);
  return checkbox(label, valueOf(address), (isOn) => setSetting(address, isOn), help);
}

/**
 * @param {string} address
 * @param {string[]} values
 */
export function selectField(address, values) {
  const { key, label, help } = wordsOf(address);
  /** @type {[string, string][]} */
  const options = values.map((value) => [value, say(`${key}_${value}`)]);
  return field(
    label,
    select(options, valueOf(address), (value) => setSetting(address, value)),
    help,
  );
}
