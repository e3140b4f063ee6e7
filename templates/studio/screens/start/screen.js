/** The first screen: the ways to begin, and the games begun before. */

import { h } from "../../core/dom.js";
import { Resource } from "../../core/resource.js";
import { get, post } from "../../core/server.js";
import { go } from "../../core/store.js";
import { language, moment, say } from "../../core/words.js";
import { button } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { askForCut, askForPack } from "./from_game.js";
import { askForFiles } from "./from_files.js";

/** @import { Icon } from "../../parts/icons.js" */

/** @typedef {{name: string, changed: number}} Entry */

const PICTURED = 6;

/** @type {Resource<{folder: string, isOneGame: boolean, games: Entry[]}>} */
const library = new Resource(
  () => "games",
  () => get("library"),
);

let hasArrived = false;

export function reset() {
  library.forget();
}

export const drop = askForFiles;

export function view() {
  const { games = [], isOneGame, folder } = library.value ?? {};
  if (isOneGame && !hasArrived) go("cards", games[0].name);
  hasArrived ||= folder !== undefined;
  if (folder === undefined) return null;
  const names = games.map(({ name }) => name);
  return [
    h(
      "div.ways",
      {},
      h("h1", {}, say("start.title")),
      h("p.lead", {}, say(isOneGame ? "start.one_game" : "start.lead")),
      !isOneGame && [
        way("cards", "pack", () => askForPack(names), "first"),
        way("cut", "cut", () => askForCut(names)),
        way("map", "files", () => askForFiles([])),
        h(
          "div.austria",
          {},
          h("span", {}, say("start.austria")),
          button(say("start.print"), () => openAustria(names, "finish"), { icon: "printer" }),
          button(say("start.play"), () => openAustria(names, "try"), { icon: "play" }),
        ),
      ],
    ),
    games.length ? shelf(games, folder) : hero(),
  ];
}

/**
 * @param {Icon} picture
 * @param {string} name
 * @param {() => unknown} click
 * @param {string} [kind]
 */
function way(picture, name, click, kind) {
  return h(
    "button.way",
    { type: "button", class: kind, click },
    h("span.emblem", {}, icon(picture)),
    h("span", {}, h("strong", {}, say(`start.${name}`)), h("small", {}, say(`start.${name}_text`))),
    icon("next"),
  );
}

/**
 * The bundled game is never changed, so this opens a copy.
 * @param {string[]} names
 * @param {string} screen
 */
async function openAustria(names, screen) {
  const known = names.find((name) => ["Österreich", "Austria"].includes(name));
  go(
    screen,
    known ?? (await post("start", { way: "copy", title: say("start.austria_name") })).name,
  );
}

function hero() {
  const picture = (/** @type {string} */ name, /** @type {string} */ kind) =>
    h(`img.${kind}`, { key: name, src: `samples/${name}.svg?${language}`, alt: "" });
  return h(
    "div.hero",
    {},
    h(
      "div.spread",
      {},
      picture("board", "board"),
      picture("hallstatt", "card"),
      picture("wien", "card"),
    ),
  );
}

/**
 * @param {Entry[]} games
 * @param {string} folder
 */
function shelf(games, folder) {
  const entry = (/** @type {Entry} */ { name, changed }, /** @type {number} */ number) =>
    h(
      "a.game",
      { key: name, href: `#${encodeURIComponent(name)}/cards` },
      number < PICTURED &&
        h(
          "span.preview",
          {},
          h("img", {
            src: `games/${encodeURIComponent(name)}/board.svg?language=${language}&v=${changed}`,
            alt: "",
            loading: "lazy",
            error: ({ target }) => (target.hidden = true),
          }),
        ),
      h("strong", {}, name),
      h("small", {}, moment(changed)),
    );
  return h(
    "section.shelf",
    {},
    h(
      "div.row",
      {},
      h("h2", {}, say("start.carry_on")),
      button(say("common.folder"), () => post("reveal"), {
        class: "quiet small",
        icon: "folder",
        title: folder,
      }),
    ),
    h("div.games", {}, games.map(entry)),
  );
}
