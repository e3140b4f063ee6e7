/** Checks finished files as a printer would: the studio's own, or any that are dropped. */

import { h } from "../../core/dom.js";
import { Resource } from "../../core/resource.js";
import { get } from "../../core/server.js";
import { inGame, update } from "../../core/store.js";
import { has, say } from "../../core/words.js";
import { field, select } from "../../parts/controls.js";
import { openDialog, sheet } from "../../parts/dialogs.js";
import { findingList, showRefusal } from "../../parts/findings.js";
import { icon } from "../../parts/icons.js";
import { runJob, upload } from "../../parts/work.js";

/** @import { Finding } from "../../core/types.js" */

/** @type {Resource<Record<string, {title: string, width: number, height: number, deck_sizes: number[]}>>} by their names */
export const targets = new Resource(() => inGame("targets"), get);

/**
 * @param {File[]} files
 * @param {string} target the likeliest
 */
export async function checkFiles(files, target) {
  const uploads = await upload(files);
  if (!uploads.length) return;
  const options = () =>
    Object.entries(targets.value ?? {})
      .filter(([name]) => name !== "tts")
      .map(
        ([name, { title }]) =>
          /** @type {[string, string]} */ ([
            name,
            has(`check.${name}`) ? say(`check.${name}`) : title,
          ]),
      );
  openDialog((close) => {
    const submit = () => (close(), check({ uploads: uploads.map((file) => file.upload), target }));
    return sheet(
      { title: say("check.title"), close, submit, action: say("check.start") },
      h("p", {}, h("strong", {}, uploads.map(({ name }) => name).join(", "))),
      field(
        say("check.target"),
        select(options(), target, (chosen) => ((target = chosen), update())),
        say("check.help"),
      ),
    );
  });
}

/** @param {{uploads: string[], target: string} | {printing: string}} what */
export async function check(what) {
  const { status, findings } = await runJob(say("check.checking"), inGame("preflight"), what);
  if (status === "failed") showRefusal(findings);
  if (status !== "done") return;
  openDialog(
    (close) =>
      sheet(
        {
          title: say(findings.length ? "check.faults" : "check.sound"),
          close,
          submit: close,
          action: say("common.ok"),
        },
        findingList(firstOfEachKind(findings), false) ??
          h("p.row.good", {}, icon("check"), say("check.help")),
      ),
    { kind: findings.length ? "wide" : "" },
  );
}

/** @param {Finding[]} findings of which a file may have the same on every page */
function firstOfEachKind(findings) {
  /** @type {Map<string, Finding[]>} */
  const kinds = new Map();
  for (const finding of findings) {
    const kind = `${finding.file} ${finding.code}`;
    kinds.set(kind, [...(kinds.get(kind) ?? []), finding]);
  }
  return [...kinds.values()].map(([first, ...others]) => {
    const more = others.length ? ` ${say("check.more", { count: others.length })}` : "";
    return { ...first, message: first.message + more };
  });
}
