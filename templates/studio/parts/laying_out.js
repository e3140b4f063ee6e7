/** Says that the board is being laid out, and lets that be cancelled and taken up again. */

import { h } from "../core/dom.js";
import { edit } from "../core/editing.js";
import { post } from "../core/server.js";
import { inGame } from "../core/store.js";
import { say } from "../core/words.js";
import { button } from "./controls.js";

/** @param {string} text */
export function layingOut(text) {
  return h(
    "p.waiting",
    { role: "status" },
    h("span.spinner"),
    text,
    button(say("common.cancel"), () => post(inGame("cancel-layout")), { class: "cancel small" }),
  );
}

export function resumeLayout() {
  return edit("resume", {}, { address: "resume" });
}
