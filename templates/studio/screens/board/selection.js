/** The panel for the station or line that is selected, or being drawn. */

import { h } from "../../core/dom.js";
import { edit } from "../../core/editing.js";
import { findings } from "../../core/review.js";
import { game, go, modeName, notify, set, stationName } from "../../core/store.js";
import { counted, say } from "../../core/words.js";
import { button, checkbox, choice, field, iconButton } from "../../parts/controls.js";
import { openDialog, sheet } from "../../parts/dialogs.js";
import { findingList } from "../../parts/findings.js";
import { icon } from "../../parts/icons.js";
import { UNDO } from "../cards/adding.js";
import { selectCard } from "../cards/state.js";
import { SIDES, begin, board, finishLine, selectRoute, startLine } from "./state.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Mode, Route, Station } from "../../core/types.js" */

/** @type {Mode[]} */
const MODES = ["express", "local", "bus"];
const PAD = ["nw", "n", "ne", "w", "", "e", "sw", "s", "se"];

export function selectionPanel() {
  const station = game().stations.find(({ id }) => id === board.station);
  const route = game().routes.find(({ id }) => id === board.route);
  if (board.tool === "line") return drawingPanel();
  if (board.tool === "station")
    return panel(say("board.new_station"), h("p", {}, say("board.station_help")));
  return station ? stationPanel(station) : route && routePanel(route);
}

export async function removeSelected() {
  const { station, route: line } = board;
  if (!station && !line) return;
  const name = station
    ? stationName(station)
    : routeName(game().routes.find(({ id }) => id === line));
  const remove = async (keepsCards = true) => {
    const change = station
      ? edit("remove_station", { station, keeps_cards: keepsCards })
      : edit("remove_line", { line });
    if (!(await change)) return;
    begin();
    notify(say("cards.removed", { name }), UNDO());
  };
  const cards = game().decks.flatMap((deck) =>
    deck.cards.filter((card) => card.station === station),
  );
  return station && cards.length
    ? askAboutCards(
        cards.map((card) => card.name),
        remove,
      )
    : remove();
}

/**
 * @param {string[]} names of the cards at a station that is to go
 * @param {(keepsCards: boolean) => unknown} remove
 */
function askAboutCards(names, remove) {
  let keepsCards = false;
  const title = say("board.remove_station");
  openDialog((close) =>
    sheet(
      { title, close, action: title, submit: () => (close(), remove(keepsCards)) },
      h("p", {}, say("board.has_cards", counted(names))),
      checkbox(say("board.keep_cards", counted(names)), keepsCards, (isOn) => (keepsCards = isOn)),
    ),
  );
}

/**
 * @param {string} title
 * @param {...Child} content
 */
function panel(title, ...content) {
  const close = iconButton("close", say("common.close"), () => begin());
  const key = `${board.tool} ${board.station} ${board.route}`;
  const mounted = (/** @type {HTMLElement} */ element) => element.parentElement?.scrollTo(0, 0);
  return h(
    "section.selection",
    { key, mounted },
    h("div.row", {}, h("h2", {}, title), close),
    ...content,
  );
}

/** @param {Route | undefined} route */
function routeName(route) {
  return route
    ? route.name || `${stationName(route.stops[0])} – ${stationName(route.stops.at(-1) ?? "")}`
    : "";
}

/**
 * @param {Mode} mode
 * @param {(mode: Mode) => unknown} change
 */
function colours(mode, change) {
  return choice(
    say("board.colour"),
    MODES.map((each) => [each, [h("span.swatch", { class: each }), modeName(each)]]),
    mode,
    change,
    "colours",
  );
}

/**
 * @param {string[]} stops
 * @param {Mode} mode
 * @param {(stops: string[]) => unknown} change
 */
function stopList(stops, mode, change) {
  const entry = (/** @type {string} */ stop, /** @type {number} */ number) =>
    h(
      "li",
      {},
      h("span", {}, stationName(stop)),
      iconButton("close", say("board.skip", { name: stationName(stop) }), () =>
        change(stops.filter((_, n) => n !== number)),
      ),
    );
  return stops.length > 0 && h("ol.stops", { class: mode }, stops.map(entry));
}

function drawingPanel() {
  const { stops, mode } = board;
  return panel(
    say("board.tool_line"),
    colours(mode, (chosen) => set(board, { mode: chosen })()),
    h("p", {}, say(stops.length ? "board.line_next" : "board.line_first")),
    stopList(stops, mode, (fewer) => set(board, { stops: fewer })()),
    button(say("board.line_done"), finishLine, {
      class: "primary",
      icon: "check",
      disabled: stops.length < 2,
    }),
  );
}

/** @param {Station} station */
function stationPanel({ id: station, name }) {
  const { settings, routes, decks } = game();
  const side = settings.board.labels[station] ?? "";
  /** @param {{target: HTMLInputElement}} event */
  const rename = ({ target }) =>
    target.value.trim() && edit("rename_station", { station, name: target.value });
  const arrow = (/** @type {string} */ each) =>
    h(
      "span",
      {
        style: `rotate: ${45 * SIDES.indexOf(each)}deg`,
        role: "img",
        "aria-label": say(`sides.${each}`),
      },
      icon("next"),
    );
  const chip = (/** @type {Route} */ route) =>
    h(
      "button.chip",
      { type: "button", click: () => selectRoute(route.id) },
      h("span.swatch", { class: route.mode }),
      routeName(route),
    );
  const cardChips = decks.flatMap(({ id: deck, cards }) =>
    cards
      .filter((card) => card.station === station)
      .map((card) =>
        h(
          "button.chip",
          { type: "button", click: () => (go("cards"), selectCard(deck, card.key, true)) },
          icon("cards"),
          card.name,
        ),
      ),
  );
  return panel(
    say("board.station"),
    findingList(
      findings().filter(
        (finding) => finding.station === station && !/^(board-changed|lock-)/.test(finding.code),
      ),
    ),
    field(say("board.station_name"), h("input", { value: name, maxlength: 100, change: rename })),
    h(
      "div.row.sides",
      {},
      choice(
        say("board.side"),
        PAD.map((each) => [each, each ? arrow(each) : h("small", {}, say("board.auto"))]),
        side,
        (chosen) => edit("move_name", { station, side: chosen }),
        "pad",
      ),
      h("p.muted", {}, say("board.drag_help")),
    ),
    h("div.chips", {}, routes.filter(({ stops }) => stops.includes(station)).map(chip), cardChips),
    h(
      "div.row",
      {},
      settings.board.positions[station] &&
        button(say("board.move_back"), () => edit("move_station", { station }), { class: "small" }),
      button(say("board.remove_station"), removeSelected, { class: "small", icon: "bin" }),
    ),
  );
}

/** @param {Route} route */
function routePanel(route) {
  const { id: line, mode, stops } = route;
  const { link } = board;
  const prolong = (/** @type {string[]} */ order) =>
    button(
      say("board.prolong", { name: stationName(order.at(-1) ?? "") }),
      () => startLine(order, route),
      { class: "small", icon: "add" },
    );
  const cut = async () =>
    link && (await edit("remove_link", { mode, a: link.a, b: link.b })) && begin();
  return panel(
    say("board.line"),
    findingList(
      findings().filter(
        (finding) => finding.route === line && !/^(board-changed|lock-)/.test(finding.code),
      ),
    ),
    field(
      say("board.line_name"),
      h("input", {
        value: route.name,
        placeholder: routeName(route),
        change: ({ target }) => edit("set_line", { line, name: target.value }),
      }),
    ),
    colours(mode, (chosen) => edit("set_line", { line, mode: chosen })),
    stopList(stops, mode, (fewer) => edit("set_line", { line, stops: fewer })),
    h(
      "div.row",
      {},
      prolong([...stops].reverse()),
      prolong(stops),
      link &&
        stops.length > 2 &&
        button(say("board.remove_link", { a: stationName(link.a), b: stationName(link.b) }), cut, {
          class: "small",
          icon: "cut",
        }),
      button(say("board.remove_line"), removeSelected, { class: "small", icon: "bin" }),
    ),
  );
}
