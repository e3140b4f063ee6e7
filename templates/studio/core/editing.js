/** Sends edits one after another, and takes in what other programs have saved. */

import { OUTDATED, Refusal, UNREACHABLE, get, post } from "./server.js";
import { adopt, dropUndoNotice, game, inGame, notify, store, update } from "./store.js";
import { say } from "./words.js";

/** @import { Finding, Game } from "./types.js" */

/**
 * `field` names what is typed in; `read` gives its saved value, to notice a rival change.
 * @typedef {{field?: string, read?: (game: Game) => unknown, address?: string}} Options
 * @typedef {Options & {edit: string, values: object, game: string, done: (saved: boolean) => void}} Change
 */

const POLL = 1500;

export const saving = {
  /** @type {Change[]} */
  queue: [],
  /** @type {Finding | null} why the queue waits: a locked file, or a studio that has stopped */
  obstacle: null,
  /** @type {(findings: Finding[]) => void} */
  onRefusal: () => {},
};

/** @type {Map<string, string>} what stands in a field, until it is saved and left */
const typed = new Map();
let isSending = false;
let lastField = "";

/**
 * @param {string} name of a function in studio/edits/
 * @param {object} [values]
 * @param {Options} [options]
 * @returns {Promise<boolean>} whether it was saved
 */
export function edit(name, values = {}, options = {}) {
  return new Promise((done) => {
    const { queue } = saving;
    dropUndoNotice();
    const last = queue.length > Number(isSending) ? queue[queue.length - 1] : null;
    if (options.field && last?.field === options.field) queue.pop()?.done(true);
    queue.push({ ...options, edit: name, values, game: game().name, done });
    lastField = typed.has(options.field ?? "") ? (options.field ?? "") : "";
    if (!saving.obstacle) send();
    update();
  });
}

/** @param {"undo" | "redo"} way */
export async function travel(way) {
  const isSaved = await edit(way, {}, { address: way, read: (state) => state.version });
  typed.clear();
  update();
  return isSaved;
}

/**
 * The attributes of a field that is saved with every key.
 * @param {string} field
 * @param {(game: Game) => string} read
 * @param {(text: string) => [name: string, values: object]} change
 */
export function live(field, read, change) {
  return {
    "data-field": field,
    value: typed.get(field) ?? read(game()),
    /** @param {{target: HTMLInputElement}} event */
    input({ target }) {
      typed.set(field, target.value);
      edit(...change(target.value), { field, read });
    },
    blur: forgetSaved,
  };
}

/**
 * What is being typed, by the rest of the field's name. It is empty again after a pause.
 * @param {string} prefix of the fields' names
 */
export function beingTyped(prefix) {
  const isUnsettled = saving.queue.length > 0 || store.settled !== game().version;
  const isOnlyChange = isUnsettled && lastField.startsWith(prefix);
  const own = isOnlyChange ? [...typed].filter(([field]) => field.startsWith(prefix)) : [];
  return Object.fromEntries(own.map(([field, text]) => [field.slice(prefix.length), text]));
}

function forgetSaved() {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement)?.dataset.field;
  for (const field of typed.keys()) {
    if (field !== focused && !saving.queue.some((change) => change.field === field))
      typed.delete(field);
  }
}

/** Resolves once everything that has been typed is saved. */
export async function allSaved() {
  while (saving.queue.length) await new Promise((done) => setTimeout(done, 30));
}

export function discardWaiting() {
  for (const change of saving.queue.splice(Number(isSending))) change.done(false);
  saving.obstacle = null;
  typed.clear();
  update();
}

async function send() {
  if (isSending) return;
  isSending = true;
  while (saving.queue.length) {
    const outcome = await attempt(saving.queue[0]);
    if (outcome === "wait") break;
    if (outcome !== "again") saving.queue.shift()?.done(outcome === "saved");
    if (outcome === "refused") typed.clear();
    forgetSaved();
  }
  isSending = false;
  update();
}

/**
 * @param {Change} change
 * @returns {Promise<"saved" | "refused" | "again" | "wait">}
 */
async function attempt(change) {
  const { edit: name, values, field = "", address = "edit" } = change;
  if (change.game !== store.game?.name) return "refused";
  try {
    try {
      adopt(await post(inGame(address), { edit: name, values, field, version: game().version }));
      saving.obstacle = null;
      return "saved";
    } catch (error) {
      if (!(error instanceof Refusal && error.status === OUTDATED)) throw error;
      return (await takeIn(change)) ? "again" : "refused";
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const isLocked = error.findings[0]?.code === "file-in-use";
    saving.obstacle = isLocked || error.status === UNREACHABLE ? error.findings[0] : null;
    if (saving.obstacle) return "wait";
    saving.onRefusal(error.findings);
    return "refused";
  }
}

/**
 * Whether the change can still be made: it cannot if the same field was changed elsewhere.
 * @param {Change} change
 */
async function takeIn(change) {
  const before = game();
  adopt(await get(inGame("state")));
  const isRivalled = (/** @type {Change} */ { read }) => read && read(before) !== read(game());
  const rivalled = saving.queue.filter(isRivalled);
  for (const later of rivalled.filter((other) => other !== change)) {
    saving.queue.splice(saving.queue.indexOf(later), 1);
    typed.delete(later.field ?? "");
    later.done(false);
  }
  const mine = rivalled.filter((other) => !other.address);
  const run = () => mine.forEach((other) => edit(other.edit, other.values));
  if (mine.length) notify(say("saving.rivalled"), { label: say("saving.use_mine"), run });
  else notify(say("saving.taken_in"));
  return !rivalled.includes(change);
}

/** Also tries a waiting edit again. */
export async function poll() {
  if (saving.queue.length) return send();
  const known = store.game;
  if (!known) return;
  try {
    const state = await get(inGame("state", { known: known.version }));
    saving.obstacle = null;
    if (state && store.game === known && !saving.queue.length) {
      typed.clear();
      adopt(state);
      if (!store.dialogs.length) notify(say("saving.taken_in"));
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    saving.obstacle = error.findings[0] ?? null;
  }
  update();
}

export function watchFiles() {
  const again = () => setTimeout(() => poll().finally(again), POLL);
  again();
  addEventListener("focus", poll);
  addEventListener("beforeunload", (event) => saving.queue.length && event.preventDefault());
}
