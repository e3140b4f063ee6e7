/** A frozen board may be printed already, so a change to it has a price. */

import { h } from "../../core/dom.js";
import { edit } from "../../core/editing.js";
import { cost } from "../../core/review.js";
import { game, notify } from "../../core/store.js";
import { counted, say } from "../../core/words.js";
import { button } from "../../parts/controls.js";
import { confirm } from "../../parts/dialogs.js";
import { icon } from "../../parts/icons.js";
import { slowEdit } from "../../parts/work.js";

export async function freeze() {
  if (await slowEdit(say("frozen.not_action"), "freeze", {}, { address: "freeze" }))
    notify(say("frozen.done"));
}

/** Whether the board differs from the frozen one, which must be settled before printing. */
export function isUnsettled() {
  return game().isFrozen && Boolean(cost.value);
}

export function frozenState() {
  const kind = game().isFrozen ? "is" : "not";
  const ask = async () => {
    const action = say(`frozen.${kind}_action`);
    if (await confirm(say(`frozen.${kind}`), say(`frozen.${kind}_text`), action))
      await (kind === "is" ? edit("unfreeze") : freeze());
  };
  return button(say(`frozen.${kind}_button`), ask, { class: "quiet small", icon: "lock" });
}

export function costPanel() {
  if (!isUnsettled() || !cost.value) return null;
  const { wrong, dated, gone } = cost.value;
  return h(
    "section.cost",
    {},
    h("h2", {}, icon("printer"), say("frozen.cost")),
    h(
      "ul",
      {},
      h("li", {}, say("frozen.board")),
      wrong.length > 0 && h("li", {}, say("frozen.wrong", counted(wrong))),
      gone.length > 0 && h("li", {}, say("frozen.gone", counted(gone))),
      !wrong.length && !gone.length && h("li", {}, say("frozen.none_wrong")),
      dated.length > 0 && h("li", {}, say("frozen.dated", counted(dated))),
    ),
    button(say("frozen.again"), freeze, { class: "small primary" }),
    button(say("frozen.unprinted"), () => edit("unfreeze"), { class: "small quiet" }),
  );
}
