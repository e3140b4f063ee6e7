/** Draws the screen that the address names, and hands it the keys and files meant for it. */

import { fields, focusOn, h, render } from "./core/dom.js";
import { saving, watchFiles } from "./core/editing.js";
import { Refusal, findingsOf, get } from "./core/server.js";
import { adopt, drawWith, dropUndoNotice, go, set, store, update } from "./core/store.js";
import { loadWords, say } from "./core/words.js";
import { mendsFor, ownerOf } from "./mends.js";
import { button, iconButton } from "./parts/controls.js";
import { dialogs } from "./parts/dialogs.js";
import { droppedFiles } from "./parts/files.js";
import { helpers, showRefusal } from "./parts/findings.js";
import { header, obstacle, undoOrRedo } from "./parts/header.js";
import { icon } from "./parts/icons.js";
import * as board from "./screens/board/screen.js";
import * as cards from "./screens/cards/screen.js";
import * as finish from "./screens/finish/screen.js";
import * as look from "./screens/look.js";
import * as start from "./screens/start/screen.js";
import * as trying from "./screens/try.js";

/** @import { Child } from "./core/dom.js" */

/**
 * @typedef {object} Screen
 * @property {() => Child} view
 * @property {() => void} [reset] forgets what belonged to another game
 * @property {(files: File[]) => unknown} [drop]
 * @property {(event: ClipboardEvent) => unknown} [paste]
 * @property {(event: KeyboardEvent) => unknown} [keydown]
 */

/** @type {Record<string, Screen>} */
const SCREENS = { start, cards, board, look, try: trying, finish };

const dragging = { isOver: false, timer: 0 };

function draw() {
  const { screen, game } = store;
  const title = game ? `${say(`steps.${screen}`)} – ${game.name}` : say("header.name");
  document.title = title;
  fields.areSaving = saving.queue.length > 0;
  render(
    /** @type {Element} */ (document.getElementById("studio")),
    header(),
    obstacle(),
    h(
      "main",
      { key: screen, class: screen, tabindex: -1 },
      game && h("h1.spoken", {}, title),
      SCREENS[screen].view(),
    ),
    !store.dialogs.length && notices(),
    dragging.isOver &&
      !store.dialogs.length &&
      h(
        "div.dropping",
        {},
        h("p", {}, icon("download"), say(`drop.${SCREENS[screen].drop ? screen : "none"}`)),
      ),
    dialogs(notices),
  );
}

function notices() {
  const { notice } = store;
  const dismiss = set(store, { notice: null });
  return h(
    "div.notices",
    { role: "status" },
    notice &&
      h(
        "p.notice",
        {},
        notice.text,
        notice.action &&
          button(notice.action.label, () => (dismiss(), notice.action?.run()), {
            class: "small",
          }),
        notice.action && !notice.action.isUndo && iconButton("close", say("common.close"), dismiss),
      ),
  );
}

async function followAddress() {
  const [name, screen] = location.hash.slice(1).split("/");
  if (name !== encodeURIComponent(store.game?.name ?? "")) {
    // Edits that still wait belong to this game.
    if (saving.queue.length) return go(store.screen);
    try {
      const state = name ? await get(`games/${name}/state`) : null;
      for (const each of Object.values(SCREENS)) each.reset?.();
      store.language = "";
      if (state) adopt(state);
      else store.game = saving.obstacle = null;
    } catch (error) {
      showRefusal(findingsOf(error));
      return go("start");
    }
  }
  dropUndoNotice();
  store.screen = !name ? "start" : screen !== "start" && screen in SCREENS ? screen : "cards";
  update();
  setTimeout(() => document.activeElement === document.body && focusOn("main"));
}

/** @param {KeyboardEvent} event */
function keydown(event) {
  if (store.dialogs.length || !store.game) return;
  const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  const target = /** @type {HTMLInputElement} */ (event.target);
  const hasOwnUndo =
    target.matches("input:not([type]), textarea") && target.value && !target.dataset.field;
  if (key === "s") event.preventDefault();
  if ((key !== "z" && key !== "y") || hasOwnUndo) return SCREENS[store.screen].keydown?.(event);
  event.preventDefault();
  return undoOrRedo(key === "y" || event.shiftKey ? "redo" : "undo");
}

function listenForFiles() {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (!dragging.isOver) set(dragging, { isOver: true })();
    clearTimeout(dragging.timer);
    dragging.timer = setTimeout(set(dragging, { isOver: false }), 400);
  });
  addEventListener("drop", async (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const files = await droppedFiles(event.dataTransfer);
    if (files.length && !store.dialogs.length) await SCREENS[store.screen].drop?.(files);
  });
  addEventListener(
    "paste",
    (event) => store.dialogs.length || SCREENS[store.screen].paste?.(event),
  );
}

Object.assign(helpers, { mendsFor, ownerOf });
saving.onRefusal = showRefusal;
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  showRefusal(event.reason.findings);
});
await loadWords();
addEventListener("hashchange", followAddress);
addEventListener("keydown", keydown);
listenForFiles();
await followAddress();
drawWith(draw);
draw();
watchFiles();
