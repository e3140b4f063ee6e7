/** Dialogs, which may lie on top of each other. */

import { h } from "../core/dom.js";
import { store, update } from "../core/store.js";
import { say } from "../core/words.js";
import { button, field, iconButton } from "./controls.js";

/** @import { Child } from "../core/dom.js" */

let opened = 0;

/**
 * @param {(close: () => void) => Child} view
 * @param {{kind?: string, onClose?: () => void}} [options] `kind` is a class
 */
export function openDialog(view, options = {}) {
  const opener = /** @type {HTMLElement | null} */ (document.activeElement);
  const id = ++opened;
  const close = () => {
    if (!store.dialogs.some((dialog) => dialog.id === id)) return;
    store.dialogs = store.dialogs.filter((dialog) => dialog.id !== id);
    options.onClose?.();
    update();
    queueMicrotask(() => opener?.focus({ preventScroll: true }));
  };
  store.dialogs.push({ id, kind: options.kind, view: () => view(close), onClose: close });
  update();
  return close;
}

export function closeDialogs() {
  for (const dialog of store.dialogs) dialog.onClose?.();
}

/** @param {() => Child} notices which would lie dimmed behind the topmost */
export function dialogs(notices) {
  return store.dialogs.map(({ id, kind, view, onClose }) =>
    h(
      "dialog",
      {
        key: id,
        class: kind,
        "aria-labelledby": `dialog-${id}`,
        mounted(element) {
          element.querySelector("h1")?.setAttribute("id", `dialog-${id}`);
          element.showModal();
        },
        close: onClose,
      },
      view(),
      id === store.dialogs.at(-1)?.id && kind !== "working" && notices(),
    ),
  );
}

/**
 * The usual shape of a dialog. Enter submits it.
 * @param {{title: string, close: () => void, submit?: () => unknown, action?: string, disabled?: boolean, leave?: string}} options
 * @param {...Child} content
 */
export function sheet({ title, close, submit, action, disabled, leave }, ...content) {
  /** @param {Event} event */
  const send = (event) => {
    event.preventDefault();
    if (!disabled) submit?.();
  };
  return h(
    "form.sheet",
    { submit: send },
    h("h1", {}, title),
    h("div.content", {}, ...content),
    action &&
      h(
        "footer",
        {},
        submit !== close && button(leave ?? say("common.cancel"), close, { class: "quiet" }),
        h("button.button.primary", { disabled }, action),
      ),
    iconButton("close", say("common.close"), close, { class: "dismiss" }),
  );
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} action
 * @returns {Promise<boolean>}
 */
export function confirm(title, text, action) {
  return new Promise((answer) =>
    openDialog(
      (close) =>
        sheet({ title, close, action, submit: () => (answer(true), close()) }, h("p", {}, text)),
      { onClose: () => answer(false) },
    ),
  );
}

/**
 * @param {string} title
 * @param {string} label
 * @param {string} action
 * @returns {Promise<string>} empty if it was dismissed
 */
export function askName(title, label, action) {
  let name = "";
  const input = (/** @type {any} */ { target }) => ((name = target.value.trim()), update());
  return new Promise((answer) =>
    openDialog(
      (close) =>
        sheet(
          { title, close, action, disabled: !name, submit: () => (answer(name), close()) },
          field(label, h("input", { autofocus: true, maxlength: 100, input })),
        ),
      { onClose: () => answer("") },
    ),
  );
}
