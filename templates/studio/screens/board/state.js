/** What is selected or being drawn on the board, and what a click there does. */

import { edit } from "../../core/editing.js";
import { geometry } from "../../core/review.js";
import { game, notify, stationName, update } from "../../core/store.js";
import { say } from "../../core/words.js";
import { askName } from "../../parts/dialogs.js";
import { BoardMap } from "../../parts/map.js";
import { UNDO } from "../cards/adding.js";

/** @import { Link, Mode, Point, Route } from "../../core/types.js" */
/** @import { Target } from "../../parts/map.js" */

/** @typedef {{mode: Mode, stations: [string, string], gain: number}} Suggestion */

export const SIDES = ["e", "se", "s", "sw", "w", "nw", "n", "ne"];

const idle = () => ({
  tool: /** @type {"select" | "station" | "line"} */ ("select"),
  station: "",
  route: "",
  /** @type {Link | null} the piece of the route that was clicked */
  link: null,
  /** @type {string[]} of the line that is being drawn; it prolongs `route`, if there is one */
  stops: [],
  /** @type {Point | null} */
  pointer: null,
  /** @type {{target: Target, point: Point} | null} */
  dragged: null,
});

export const board = {
  ...idle(),
  mode: /** @type {Mode} */ ("bus"),
  /** @type {Suggestion[] | null} */
  suggestions: null,
};

/** @param {Partial<typeof board>} [values] */
export function begin(values = {}) {
  Object.assign(board, idle(), values);
  update();
}

export function reset() {
  begin({ suggestions: null });
  map.showAll();
}

/** @param {string} station */
export function spotOf(station) {
  return geometry.value?.stations[station]?.at;
}

/**
 * @param {string} station
 * @param {boolean} [comesCloser]
 */
export function selectStation(station, comesCloser = false) {
  begin({ station });
  const spot = comesCloser && spotOf(station);
  if (spot) map.lookAt(spot);
}

/**
 * @param {string} route
 * @param {Link | null} [link]
 */
export function selectRoute(route, link = null) {
  begin({ route, link });
}

/**
 * @param {Route} route
 * @param {{mode: Mode, a: string, b: string}} link
 */
export function runsAlong({ mode, stops }, { mode: colour, a, b }) {
  const isStep = (/** @type {string} */ stop, /** @type {number} */ n) =>
    (stop === a && stops[n + 1] === b) || (stop === b && stops[n + 1] === a);
  return mode === colour && stops.some(isStep);
}

/**
 * @param {string[]} stops
 * @param {Route} [route] to prolong
 */
export function startLine(stops, route) {
  begin({ tool: "line", stops, route: route?.id ?? "", mode: route?.mode ?? board.mode });
}

/** @param {string} station a second click on the last one ends the line */
export function addStop(station) {
  if (station === board.stops.at(-1)) return board.stops.length > 1 && finishLine();
  board.stops = [...board.stops, station];
  return update();
}

export async function finishLine() {
  const { stops, mode, route: line } = board;
  if (stops.length < 2) return;
  begin({ stops });
  const isSaved = await (line
    ? edit("set_line", { line, stops, mode })
    : edit("add_line", { stops, mode }));
  if (isSaved) selectRoute(line || (game().routes.at(-1)?.id ?? ""));
  else begin({ tool: "line", stops, route: line });
}

/**
 * @param {{point: Point} | {position: Point}} where
 * @param {string} [known] its name
 */
export async function addStation(where, known) {
  const name =
    known ?? (await askName(say("board.new_station"), say("board.station_name"), say("board.add")));
  if (!name || !(await edit("add_station", { name, ...where }))) return;
  const station = game().stations.at(-1)?.id ?? "";
  if (board.tool === "line") addStop(station);
  else startLine([station]);
}

/** @param {Suggestion} suggestion */
export async function accept(suggestion) {
  board.suggestions = board.suggestions?.filter((other) => other !== suggestion) ?? null;
  const { mode, stations: stops } = suggestion;
  if (await edit("add_line", { mode, stops }))
    notify(say("balance.linked", { stations: stops.map(stationName).join(" – ") }), UNDO());
}

/**
 * @param {Target} target
 * @param {Point} point
 */
function click(target, point) {
  const station = target.station ?? target.name;
  const link = geometry.value?.links[Number(target.link ?? NaN)];
  const suggestion = board.suggestions?.[Number(target.suggestion ?? NaN)];
  if (board.tool === "station") return addStation({ point });
  if (board.tool === "line") return station ? addStop(station) : addStation({ point });
  if (suggestion) return accept(suggestion);
  if (station) return selectStation(station);
  const route = link && game().routes.find((each) => runsAlong(each, link));
  return route ? selectRoute(route.id, link) : begin();
}

/**
 * @param {Target} target
 * @param {Point} point
 * @param {boolean} isDone
 */
async function drag(target, point, isDone) {
  const station = target.station ?? target.name ?? "";
  begin({ station, dragged: { target, point } });
  if (!isDone) return;
  const [x, y] = spotOf(station) ?? point;
  const side = SIDES.at(Math.round(Math.atan2(point[1] - y, point[0] - x) / (Math.PI / 4)));
  await (target.name
    ? edit("move_name", { station, side })
    : edit("move_station", { station, point }));
  board.dragged = null;
  update();
}

export const map = new BoardMap({
  click,
  drag,
  drags: ({ station, name }) => board.tool === "select" && Boolean(station ?? name),
  hover(point) {
    board.pointer = point;
    if (board.tool === "line" && board.stops.length) update();
  },
  nudge([across, down]) {
    const spot = spotOf(board.station);
    const point = spot && [spot[0] + 3 * across, spot[1] + 3 * down];
    if (point) edit("move_station", { station: board.station, point });
    return Boolean(point);
  },
});
