/** Asks where the game will be printed, and makes the files for it. */

import { focusOn, h } from "../../core/dom.js";
import { allSaved } from "../../core/editing.js";
import { errors, findings, review } from "../../core/review.js";
import { gameLanguage, game, inGame, set, store } from "../../core/store.js";
import { say } from "../../core/words.js";
import { button, choice, field, select, waiting } from "../../parts/controls.js";
import { chooseFiles } from "../../parts/files.js";
import { findingList, showRefusal } from "../../parts/findings.js";
import { icon } from "../../parts/icons.js";
import { runJob } from "../../parts/work.js";
import { costPanel, isUnsettled } from "../board/frozen.js";
import { valueOf } from "../setting_fields.js";
import { showcase } from "../showcase.js";
import { checkFiles } from "./preflight.js";
import { printingName, printings, result, results } from "./results.js";
import { resetPreview, sitePreview } from "./site_preview.js";
import { WAYS, IMPRINT, SINGLE, emptyForm, form, choose, earlier, what } from "./form.js";
import { options } from "./options.js";

export function reset() {
  Object.assign(form, emptyForm());
  result.name = "";
  resetPreview();
}

/** @param {File[]} files */
export function drop(files) {
  return checkFiles(files, { home: "home", factory: form.vendor }[form.way] ?? "shop");
}

export function view() {
  const { way } = form;
  const lacksCards = what() === SINGLE && !form.cards.size && !["site", "reprint"].includes(way);
  const isBlocked = isUnsettled() || errors().length > 0;
  const isChecked = review.isCurrent && store.settled === game().version;
  const lacksImprint = way === "site" && IMPRINT.some((address) => !valueOf(address).trim());
  const disabled =
    isBlocked || lacksImprint || lacksCards || (way === "reprint" && !earlier().length);
  /** @param {string} name */
  const tile = (name) => [
    icon(WAYS[name]),
    h(
      "span",
      {},
      h("strong", {}, say(`finish.${name}`)),
      h("small", {}, say(`finish.${name}_text`)),
    ),
  ];
  return [
    h(
      "aside.panel",
      {},
      h(
        "div.scroller",
        {},
        h("h2.question", {}, say("finish.question")),
        choice(
          say("finish.question"),
          Object.keys(WAYS).map((name) => [name, tile(name)]),
          way,
          (chosen) => ((result.name = ""), choose("way")(chosen)),
          way ? "places.chosen" : "places",
        ),
        way && h("div.options", { key: way }, options(way)),
        earlierFiles(),
        way !== "site" &&
          button(
            say("check.title"),
            () => chooseFiles(drop, { accept: ".pdf,.png", multiple: true }),
            {
              class: "checking quiet small",
              icon: "search",
            },
          ),
      ),
      way &&
        h(
          "footer",
          {},
          (isBlocked || lacksImprint) &&
            h("small", {}, say(isBlocked ? "finish.blocked" : "finish.imprint_first")),
          button(say(way === "site" ? "finish.make_site" : "finish.make"), make, {
            class: "next primary",
            disabled,
          }),
        ),
    ),
    h(
      "section.stage",
      { "aria-label": say("finish.files") },
      isBlocked
        ? isChecked
          ? blockers()
          : h("div.centred", {}, waiting(say("finish.checking")))
        : (results() ?? (way === "site" ? sitePreview() : showcase(["", "home"].includes(way)))),
    ),
  ];
}

function blockers() {
  const found = errors().filter(({ code }) => code !== "board-changed" || !isUnsettled());
  return h(
    "div.centred",
    {},
    h("div.blockers", {}, h("h2", {}, say("try.blocked")), costPanel(), findingList(found, false)),
  );
}

function earlierFiles() {
  const all = printings.value ?? [];
  const show = (/** @type {string} */ name) =>
    set(result, { name, version: "", notes: [], sheets: {}, findings: [], print: null })();
  /** @type {[string, string][]} */
  const options = all.map((each) => [each.name, printingName(each)]);
  return (
    all.length > 0 &&
    field(say("finish.earlier"), select([["", "–"], ...options], result.name, show))
  );
}

async function make() {
  // The choice stays when the new files join the list.
  if (form.way === "reprint") form.since ||= earlier()[0].name;
  const { way, vendor, since } = form;
  const part = way === "site" ? "" : what();
  const values = {
    purpose: way === "factory" ? vendor : say(`finish.${way}`),
    target: way === "factory" ? vendor : way,
    since,
    leftOut: way === "site" ? [...form.leftOut] : [],
    printed: way === "site" ? "" : gameLanguage(),
    ...(part.startsWith("pack:")
      ? {
          pack: part.slice("pack:".length),
          pieces: form.hasPackBox ? ["packs", "pack-boxes"] : ["packs"],
        }
      : part === SINGLE
        ? { cards: [...form.cards] }
        : { pieces: part ? part.split(",") : [] }),
  };
  await allSaved();
  const { version } = game();
  const outcome = await runJob(
    say("finish.making"),
    inGame(way === "reprint" ? "reprint" : "print"),
    values,
  );
  if (outcome.status === "failed") showRefusal(outcome.findings);
  if (outcome.status !== "done") return;
  printings.forget();
  const known = new Set(["sheets-needed", ...findings().map(({ code }) => code)]);
  const fresh = outcome.findings.filter(({ code }) => !known.has(code));
  set(result, {
    name: outcome.name,
    version,
    notes: outcome.result.kept ?? [],
    sheets: outcome.result.sheets ?? {},
    findings: fresh,
    print: way === "reprint" ? null : game().settings.print,
  })();
  setTimeout(focusOn, 300, ".results");
}
