/** The studio's own wording. It has nothing to do with the languages of a game. */

const MOST_NAMED = 4;
const STORED = "dubistamzug-studio-language";

export let language = stored() ?? (navigator.language.startsWith("de") ? "de" : "en");

/** @type {any} */
let wording = {};

function stored() {
  try {
    return localStorage.getItem(STORED);
  } catch {
    return null;
  }
}

/** @param {string} [chosen] */
export async function loadWords(chosen) {
  const answer = await fetch("wording", { headers: { "Accept-Language": chosen ?? language } });
  wording = await answer.json();
  document.documentElement.lang = language = chosen ?? language;
  try {
    if (chosen) localStorage.setItem(STORED, chosen);
  } catch {
    // The choice then lasts as long as the page.
  }
}

/** @param {string} key */
function entry(key) {
  return key.split(".").reduce((table, name) => table?.[name], wording);
}

/** @param {string} key */
export function has(key) {
  return entry(key) !== undefined;
}

/**
 * An entry with `one` and `other` is chosen by `count`.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function say(key, values = {}) {
  const found = entry(key) ?? key;
  /** @type {string} */
  const text = typeof found === "string" ? found : found[values.count === 1 ? "one" : "other"];
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? decimal(value) : value;
  });
}

/**
 * @param {string} key
 * @returns {string[]}
 */
export function steps(key) {
  return entry(key) ?? [];
}

/** @param {string[]} names for a sentence with {count} and {names}, which names the first few */
export function counted(names) {
  const rest = names.length > MOST_NAMED ? " …" : "";
  return { count: names.length, names: names.slice(0, MOST_NAMED).join(", ") + rest };
}

/** @param {number} value */
export function decimal(value) {
  return value.toLocaleString(language, { maximumFractionDigits: 2 });
}

/** @param {number} time in milliseconds */
export function moment(time) {
  const locale = navigator.languages.find((code) => code.startsWith(language)) ?? language;
  return new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {string} code */
export function languageName(code) {
  try {
    return new Intl.DisplayNames(language, { type: "language" }).of(code) ?? code;
  } catch {
    return code;
  }
}
