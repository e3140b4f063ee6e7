/** The bar on top: the five steps, saving, undo and the findings. */

import { h } from "../core/dom.js";
import { discardWaiting, saving, travel } from "../core/editing.js";
import { findings, review } from "../core/review.js";
import { game, notify, store, update } from "../core/store.js";
import { has, language, loadWords, say } from "../core/words.js";
import { showSettings } from "../screens/settings.js";
import { button, iconButton } from "./controls.js";
import { confirm } from "./dialogs.js";
import { badge, showFindings, worstFirst } from "./findings.js";
import { icon } from "./icons.js";

const STEPS = ["cards", "board", "look", "try", "finish"];

export function header() {
  const other = language === "de" ? "en" : "de";
  return h(
    "header.bar",
    {},
    h(
      "a.home",
      { href: "#", title: say("header.home") },
      store.game && icon("back"),
      h("img", { src: "samples/icon.svg", alt: say("header.home") }),
      h("span", {}, store.game?.name ?? say("header.name")),
    ),
    store.game && steps(),
    h(
      "div.tools",
      {},
      store.game && tools(),
      button(say("header.other_language"), () => loadWords(other).then(update), {
        class: "quiet small",
        lang: other,
      }),
    ),
  );
}

function steps() {
  const link = (/** @type {string} */ step) =>
    h(
      "a",
      {
        href: `#${encodeURIComponent(game().name)}/${step}`,
        "aria-current": step === store.screen ? "step" : null,
      },
      h("span.dot"),
      say(`steps.${step}`),
      badge(findings().filter((f) => f.screen === step && f.severity === "error")),
    );
  return h("nav.steps", { "aria-label": say("header.steps") }, STEPS.map(link));
}

function tools() {
  const found = findings().filter((finding) => finding.severity !== "info");
  const [worst] = worstFirst(found);
  const count = found.filter((finding) => finding.severity === worst.severity).length;
  const state = saving.obstacle ? "unsaved" : saving.queue.length ? "saving" : "saved";
  return [
    h("span.saved", { "data-state": state }, say(`saving.${state}`)),
    travelButton("undo"),
    travelButton("redo"),
    button(
      worst ? say(`header.${worst.severity}s`, { count }) : say("header.sound"),
      showFindings,
      {
        key: "verdict",
        "aria-busy": !review.isCurrent || store.settled !== game().version,
        class: `small verdict ${worst?.severity ?? (review.value ? "sound" : "unknown")}`,
        icon: worst?.severity ?? "check",
      },
    ),
    iconButton("settings", say("settings.title"), showSettings),
  ];
}

/** @param {"undo" | "redo"} way */
function travelButton(way) {
  const step = game()[way];
  const what = step && has(`edits.${step}`) ? `: ${say(`edits.${step}`)}` : "";
  const attributes = { key: way, disabled: !step, "data-way": way };
  return iconButton(way, say(`header.${way}`) + what, () => undoOrRedo(way), attributes);
}

/** @param {"undo" | "redo"} way */
export async function undoOrRedo(way) {
  const isOthers = way === "undo" && game().undo === "outside" && !saving.queue.length;
  const ask = () => confirm(say("header.outside"), say("header.outside_text"), say("header.undo"));
  const step = `edits.${game()[way]}`;
  if (isOthers && !(await ask())) return;
  if ((await travel(way)) && has(step)) notify(`${say(`header.${way}`)}: ${say(step)}`);
}

/** Says why changes are waiting. */
export function obstacle() {
  const { obstacle: found, queue } = saving;
  if (!found) return null;
  return h(
    "div.obstacle",
    { role: "alert" },
    icon("lock"),
    h(
      "p",
      {},
      h("strong", {}, found.file ? `${found.file}: ` : "", found.message),
      " ",
      found.hint,
    ),
    queue.length > 0 && button(say("saving.discard"), discardWaiting, { class: "small" }),
  );
}
