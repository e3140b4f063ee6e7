/** Asks which column of a pasted or dropped table holds what. */

import { h } from "../../core/dom.js";
import { game, update } from "../../core/store.js";
import { has, languageName, say } from "../../core/words.js";
import { checkbox, select } from "../../parts/controls.js";
import { openDialog, sheet } from "../../parts/dialogs.js";

/** @typedef {{has_headings: boolean, roles: string[]}} Choice */

/**
 * @param {Choice & {rows: string[][], more: number}} guess
 * @returns {Promise<Choice | null>} null if the author thinks better of it
 */
export function askForColumns({ rows, more, has_headings, roles }) {
  const choice = { has_headings, roles: [...roles] };
  const options = offered(roles);

  /** A role moves from the column that had it. @param {number} column @param {string} role */
  const assign = (column, role) => {
    choice.roles = choice.roles.map((own, at) => (at === column ? role : own === role ? "" : own));
    update();
  };
  const table = () =>
    h(
      "table",
      {},
      h(
        "tr",
        {},
        choice.roles.map((role, at) =>
          h(
            "th",
            {},
            select(options, role, (chosen) => assign(at, chosen), {
              "aria-label": say("columns.column", { number: at + 1 }),
            }),
          ),
        ),
      ),
      rows.map((row, number) =>
        h(
          "tr",
          { class: choice.has_headings && number === 0 ? "headings" : "" },
          row.map((cell, at) => h("td", { class: choice.roles[at] ? "" : "unused" }, cell)),
        ),
      ),
    );

  return new Promise((resolve) =>
    openDialog(
      (close) => {
        const disabled = !choice.roles.includes("name");
        const submit = () => (resolve(choice), close());
        return sheet(
          { title: say("columns.title"), close, submit, action: say("columns.take"), disabled },
          h("div.own-table", {}, table()),
          more > 0 && h("p.muted", {}, say("columns.more", { count: more })),
          checkbox(say("columns.has_headings"), choice.has_headings, (checked) => {
            choice.has_headings = checked;
            update();
          }),
          disabled && h("p.caution", {}, say("columns.needs_name")),
        );
      },
      { kind: "wide", onClose: () => resolve(null) },
    ),
  );
}

/**
 * The usual roles, and any rarer one that a heading has named.
 * @param {string[]} guessed
 * @returns {[string, string][]}
 */
function offered(guessed) {
  const { languages } = game().settings;
  /** @type {Map<string, string>} */
  const labels = new Map([
    ["", say("columns.none")],
    ["name", say("columns.name")],
  ]);
  for (const kind of ["text", "about"]) {
    for (const code of languages) {
      const which = languages.length > 1 ? ` (${languageName(code)})` : "";
      labels.set(`${kind}_${code}`, say(`columns.${kind}`) + which);
    }
  }
  for (const role of ["station", "region", "picture", "picture_credit", "lat", "lon", ...guessed]) {
    if (!labels.has(role)) labels.set(role, has(`columns.${role}`) ? say(`columns.${role}`) : role);
  }
  return [...labels];
}
