/** The finished files, each with what to do with it. */

import { h } from "../../core/dom.js";
import { Resource } from "../../core/resource.js";
import { get, post } from "../../core/server.js";
import { game, inGame, set } from "../../core/store.js";
import { has, language, moment, say, steps } from "../../core/words.js";
import { button, linkButton } from "../../parts/controls.js";
import { findingList } from "../../parts/findings.js";
import { icon } from "../../parts/icons.js";
import { freeze } from "../board/frozen.js";
import { deckTitle } from "../cards/screen.js";
import { valueOf } from "../setting_fields.js";
import { check } from "./preflight.js";

/** @import { Finding } from "../../core/types.js" */

/** @typedef {{name: string, folder: string, made: number, isReprint: boolean, files: {path: string}[]}} Printing */

const ORDER = [
  "calibration",
  "order-sheet",
  "cards",
  "packs",
  "location-cards",
  "action-cards",
  "board-front",
  "board-back",
  "rules",
  "extras",
  "card-boxes",
];

/** @type {Resource<Printing[]>} */
export const printings = new Resource(() => inGame("printings"), get);

export const result = {
  name: "",
  /** Of the game that it was made from; empty if that is unknown. */
  version: "",
  /** @type {string[]} what a second printing found */
  notes: [],
  /** @type {Record<string, number>} of paper, by the path of a file */
  sheets: {},
  /** @type {Finding[]} */
  findings: [],
  /** @type {{paper: string, sets: number} | null} the settings that it was made with, if known */
  print: null,
};

/** @param {Printing} printing whose paths may begin with a language */
export function targetOf({ files }) {
  return files[0]?.path.replace(/^[a-z]{2}(-\w+)?\//, "").split("/")[0] ?? "";
}

/** @param {Printing} printing */
export function printingName(printing) {
  const target = printing.isReprint ? "reprint" : targetOf(printing);
  return `${has(`finish.${target}_text`) ? say(`finish.${target}`) : target}, ${moment(printing.made)}`;
}

export function results() {
  const printing = printings.value?.find(({ name }) => name === result.name);
  if (!printing) return null;
  const target = targetOf(printing);
  const address = inGame(`printings/${encodeURIComponent(printing.name)}`);
  const isEmpty = !printing.files.length;
  const first = has(`instructions.${target}`) ? target : "factory";
  const kind = printing.isReprint && first === "shop" ? "reprint" : first;
  const documents = printing.files
    .map(({ path }) => path)
    .filter((path) => target !== "site" && path.endsWith(".pdf"));
  const reveal = () => post("reveal", { game: game().name, printing: printing.name });
  return h(
    "div.results",
    { tabindex: -1 },
    h(
      "h2",
      {},
      h("span.emblem", {}, icon("check")),
      say(isEmpty ? "finish.nothing" : target === "site" ? "finish.site_ready" : "finish.ready"),
    ),
    target === "home" &&
      result.print &&
      h(
        "p.muted",
        {},
        say("finish.made_for", {
          count: result.print.sets,
          paper: say(`fields.print_paper_${result.print.paper}`),
        }),
        paperInAll(result.print.sets),
      ),
    result.version !== game().version &&
      h(
        "p.caution",
        {},
        say(result.version ? "finish.outdated" : "finish.old", { when: moment(printing.made) }),
      ),
    result.notes.length > 0 &&
      h(
        "ul.notes",
        {},
        result.notes.map((note) => h("li", {}, note)),
      ),
    !isEmpty && [
      h(
        "ol.instructions",
        {},
        [...steps(`instructions.${kind}`), ...(kind === "shop" ? atTheShop(documents) : [])].map(
          (step) => h("li", {}, step),
        ),
      ),
      h(
        "div.row",
        {},
        linkButton(say("finish.zip"), `${address}.zip?language=${language}`, {
          class: target !== "home" && "primary",
          icon: "download",
          download: true,
          target: null,
        }),
        target === "site" &&
          linkButton(say("finish.view_site"), `${address}/site/index.html`, { icon: "globe" }),
        !["site", "tts", "home"].includes(target) &&
          button(say("check.own"), () => check({ printing: printing.name }), { icon: "search" }),
        button(say("common.folder"), reveal, { icon: "folder", title: printing.folder }),
      ),
      findingList(result.findings),
      !game().isFrozen &&
        documents.some((path) => path.includes("board-front")) &&
        h(
          "div.advice",
          {},
          h("p", {}, say("finish.freeze")),
          button(say("frozen.not_action"), keepBoard, { class: "small", icon: "lock" }),
        ),
      h(
        "ul.documents",
        {},
        documents
          .sort((a, b) => rank(a) - rank(b))
          .map((path) => documentRow(address, path, target)),
      ),
    ],
  );
}

/** @param {string[]} paths of which some pieces call for a further step */
function atTheShop(paths) {
  const pieces = new Set(paths.map((path) => pieceOf(path).piece));
  if (pieces.has("location-cards")) pieces.delete("packs"); // They are printed to match.
  return [...pieces]
    .map((piece) => `at_the_shop.${piece}`)
    .filter(has)
    .map((key) => say(key));
}

/** Freezing changes no file that has been made. */
async function keepBoard() {
  const isCurrent = result.version === game().version;
  await freeze();
  if (isCurrent) set(result, { version: game().version })();
}

/**
 * Every file holds all the sets, except the booklet's.
 * @param {string} path
 * @param {number} sets
 */
function copiesOf(path, sets) {
  return pieceOf(path).piece === "rules" ? sets : 1;
}

/** @param {number} sets */
function paperInAll(sets) {
  let [needed, blind] = [0, 0];
  for (const [path, sheets] of Object.entries(result.sheets)) {
    if (pieceOf(path).piece === "board-back") blind += sheets;
    else needed += sheets * copiesOf(path, sets);
  }
  return (
    needed > 0 &&
    ` ${say(blind ? "finish.in_all_and_blind" : "finish.in_all", { count: needed, blind })}`
  );
}

/** @param {string} path */
function pieceOf(path) {
  const stem = (path.split("/").pop() ?? "").replace(/\.pdf$/, "");
  const [, name, side = ""] = /^(.*?)(?:-(fronts|backs))?$/.exec(stem) ?? [];
  return { name, side, piece: /\/(packs|pack-boxes)\//.exec(path)?.[1] ?? name };
}

/** @param {string} path */
function rank(path) {
  return (ORDER.indexOf(pieceOf(path).piece) + 1 || ORDER.length + 1) - 1;
}

/**
 * @param {string} piece
 * @param {number | undefined} sheets
 * @returns {string} a key under `how`
 */
function howToPrint(piece, sheets) {
  const { paper, sets } = result.print ?? game().settings.print;
  if (/cards$|^packs$/.test(piece))
    return valueOf("print.flip") === "fold" ? "folded_cards" : "cards";
  if (piece === "board-front" && sheets === sets) return "whole_board";
  return piece === "rules" && paper === "a3" ? "halved_rules" : piece;
}

/**
 * @param {string} address
 * @param {string} path
 * @param {string} target
 */
function documentRow(address, path, target) {
  const { name, side, piece } = pieceOf(path);
  const pack = piece !== name && game().decks.find(({ id }) => id === name);
  const title = pack
    ? `${say(`pieces.${piece}`)}: ${deckTitle(pack)}`
    : has(`pieces.${name}`)
      ? say(`pieces.${name}`)
      : name;
  const how = howToPrint(piece, result.sheets[path]);
  const copies = target === "home" ? copiesOf(path, result.print?.sets ?? 1) : 1;
  return h(
    "li",
    { key: path },
    icon("file"),
    h(
      "span",
      {},
      h(
        "strong",
        {},
        title,
        side && `, ${say(`pieces.${side}`)}`,
        result.sheets[path] && ` · ${say("finish.sheets", { count: result.sheets[path] })}`,
        copies > 1 && ` · ${say("finish.copies", { count: copies })}`,
      ),
      target === "home" && has(`how.${how}`) && h("small", {}, say(`how.${how}`)),
    ),
    linkButton(
      say("finish.open"),
      `${address}/${path.split("/").map(encodeURIComponent).join("/")}`,
      {
        class: target === "home" ? "small primary" : "small",
        "aria-label": `${say("finish.open")}: ${title}`,
      },
    ),
  );
}
