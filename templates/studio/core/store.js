/** What the whole page shares: the open game, the screen, dialogs and the latest notice. */

import { withQuery } from "./server.js";
import { language, say } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Game } from "./types.js" */

/**
 * @typedef {{text: string, action?: {label: string, run: () => unknown, isUndo?: boolean}}} Notice
 * @typedef {{view: () => Child, onClose?: () => void, kind?: string, id: number}} Dialog
 */

const QUIET = 400;

export const store = {
  /** @type {Game | null} */
  game: null,
  /** The game's version once typing has paused; slow pictures and checks wait for it. */
  settled: "",
  screen: "start",
  /** That of the game's texts and pictures; empty until one is chosen. */
  language: "",
  /** @type {Dialog[]} */
  dialogs: [],
  /** @type {Notice | null} */
  notice: null,
};

let draw = () => {};
let isDue = false;
let settling = 0;
let fading = 0;

/** @param {() => void} drawing */
export function drawWith(drawing) {
  draw = drawing;
}

/** Draws the page again, once the running code has finished. */
export function update() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}

/**
 * A listener that assigns values and draws again.
 * @template {object} State
 * @param {State} state
 * @param {Partial<State>} values
 */
export function set(state, values) {
  return () => {
    Object.assign(state, values);
    update();
  };
}

/** For the screens that need one. */
export function game() {
  if (!store.game) throw new Error("No game is open");
  return store.game;
}

/** @param {Game} state */
export function adopt(state) {
  if (state.name !== store.game?.name) store.settled = state.version;
  store.game = state;
  clearTimeout(settling);
  settling = setTimeout(set(store, { settled: state.version }), QUIET);
  update();
}

/**
 * @param {string} path
 * @param {Record<string, string>} [values]
 */
export function inGame(path, values) {
  return withQuery(`games/${encodeURIComponent(game().name)}/${path}`, values);
}

/**
 * @param {string} screen
 * @param {string} [name] of the game
 */
export function go(screen, name = store.game?.name) {
  location.hash = screen === "start" ? "" : `${encodeURIComponent(name ?? "")}/${screen}`;
}

/**
 * @param {string} text
 * @param {Notice["action"]} [action]
 */
export function notify(text, action) {
  set(store, { notice: { text, action } })();
  clearTimeout(fading);
  // A choice that is offered nowhere else waits for its answer.
  if (action && !action.isUndo) return;
  fading = setTimeout(set(store, { notice: null }), (action ? 9000 : 3000) + 50 * text.length);
}

/** Once the author has moved on, its button would undo something else. */
export function dropUndoNotice() {
  if (store.notice?.action?.isUndo) store.notice = null;
}

/** @param {string} id */
export function stationName(id) {
  return game().stations.find((station) => station.id === id)?.name ?? "";
}

/** @param {string} mode as this game prints it */
export function modeName(mode) {
  const { modes, settings } = game();
  const names = /** @type {Record<string, string>} */ (
    modes[language] ?? modes[settings.languages[0]]
  );
  return names?.[mode] ?? say(`modes.${mode}`);
}

/** @returns {string} the chosen one, or the studio's own if the game has it */
export function gameLanguage() {
  const { languages } = game().settings;
  return [store.language, language].find((code) => languages.includes(code)) ?? languages[0];
}
