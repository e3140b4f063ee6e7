/** The board, which is changed by touching it. */

import { h } from "../../core/dom.js";
import { findings, geometry } from "../../core/review.js";
import { game, stationName } from "../../core/store.js";
import { say } from "../../core/words.js";
import { button, nextStep } from "../../parts/controls.js";
import { findingList, worstFirst } from "../../parts/findings.js";
import { layingOut } from "../../parts/laying_out.js";
import { pathOf } from "../../parts/map.js";
import { placeSearch } from "../../parts/search.js";
import { enrich } from "../enriching.js";
import { balancePanel, paceNote } from "./balance.js";
import { costPanel, frozenState } from "./frozen.js";
import { removeSelected, selectionPanel } from "./selection.js";
import {
  addStation,
  addStop,
  begin,
  board,
  finishLine,
  map,
  runsAlong,
  selectStation,
  spotOf,
  startLine,
} from "./state.js";

/** @import { Geometry, Point } from "../../core/types.js" */

export { reset } from "./state.js";
export const drop = enrich;

// Suggestions would cover names for good.
addEventListener("hashchange", () => (board.suggestions = null));

const search = placeSearch(({ name, station, position }) => {
  if (position) return addStation({ position }, name);
  return board.tool === "line" ? addStop(station) : selectStation(station, true);
});

export function view() {
  const shape = geometry.value;
  const isBusy = !geometry.isCurrent || (shape?.isSketch && !geometry.findings.length);
  const isCurrent = !isBusy && !geometry.findings.length;
  const tool = (/** @type {"station" | "line"} */ name, /** @type {() => void} */ start) =>
    button(say(`board.tool_${name}`), () => (board.tool === name ? begin() : start()), {
      icon: name,
      "aria-pressed": board.tool === name,
    });
  return [
    h(
      "section.stage",
      {
        "aria-label": say("steps.board"),
        class: `tool-${board.tool}`,
        "data-version": isCurrent && game().version,
      },
      h(
        "div.toolbar",
        {},
        tool("line", () => startLine([])),
        tool("station", () => begin({ tool: "station" })),
        search(say(board.tool === "line" ? "board.next_stop" : "board.find")),
        isBusy && shape && layingOut(say("board.redrawing")),
      ),
      shape
        ? map.view(shape, say("map.keys"), marks(shape))
        : h("div.centred", {}, findingList(geometry.findings) ?? layingOut(say("board.drawing"))),
      selectionPanel() && paceNote(),
    ),
    h(
      "aside.panel",
      {},
      h(
        "div.scroller",
        {},
        shape && findingList(geometry.findings),
        selectionPanel() ?? overview(),
        costPanel(),
        balancePanel(),
      ),
      h("footer", {}, frozenState(), nextStep("look")),
    ),
  ];
}

function overview() {
  const own = findings().filter(
    ({ screen, code, severity }) =>
      (screen === "board" || (!screen && severity === "error")) &&
      !/^(balance-|board-changed|lock-outdated|studio-cancelled)/.test(code),
  );
  return [h("p.muted", {}, say("board.help")), findingList(worstFirst(own).slice(0, 4), false)];
}

/**
 * @param {string} kind
 * @param {Point | undefined} at
 */
function ring(kind, at) {
  return at && h(`circle.${kind}`, { cx: at[0], cy: at[1] });
}

/** @param {Geometry} shape */
function marks(shape) {
  const route = game().routes.find(({ id }) => id === board.route);
  const drawn = [...board.stops.map(spotOf), board.stops.length ? board.pointer : null].filter(
    Boolean,
  );
  const flagged = findings().filter(({ station, severity }) => station && severity !== "info");
  const unserved = Object.entries(shape.stations).filter(([, { label }]) => !label);
  const { target, point } = board.dragged ?? {};
  return h(
    "g.own",
    {},
    route &&
      shape.links
        .filter((link) => runsAlong(route, link))
        .map(({ curve, mode }) => [
          h("path.halo", { d: pathOf(curve) }),
          h("path.line", { class: mode, d: pathOf(curve) }),
        ]),
    route?.stops.map((stop) => ring("stop", spotOf(stop))),
    drawn.length > 1 && h("polyline.line", { class: board.mode, points: drawn.join(" ") }),
    board.stops.map((stop) => ring("stop", spotOf(stop))),
    board.tool === "select" &&
      board.suggestions?.map(({ mode, stations }, number) => {
        const points = stations.map(spotOf).filter(Boolean).join(" ");
        return [
          h("polyline.halo", { points, "data-suggestion": number }),
          h("polyline.line.suggested", { class: mode, points }),
        ];
      }),
    flagged.map(({ station = "", severity }) => ring(`flag.${severity}`, spotOf(station))),
    unserved.map(([id, { at }]) =>
      h("text", { x: at[0], y: at[1], dy: "-1.1em" }, stationName(id)),
    ),
    ring("chosen", target?.station ? point : spotOf(board.station)),
    target?.name && point && h("text", { x: point[0], y: point[1] }, stationName(target.name)),
  );
}

/** @param {KeyboardEvent} event */
export function keydown(event) {
  const target = /** @type {HTMLInputElement} */ (event.target);
  const isIdle = !target.matches("input, textarea, select, button, a, summary");
  if (event.key === "Escape") return begin();
  if (board.tool !== "line")
    return isIdle && ["Delete", "Backspace"].includes(event.key) && removeSelected();
  if (event.key === "Enter" && !event.defaultPrevented && !target.matches("button, a"))
    return finishLine();
  if (event.key === "Backspace" && isIdle) begin({ ...board, stops: board.stops.slice(0, -1) });
}
