/** How the game will play, in plain words, and links that would improve it. */

import { h } from "../../core/dom.js";
import { allSaved } from "../../core/editing.js";
import { balance, findings, geometry } from "../../core/review.js";
import { game, inGame, modeName, set, stationName } from "../../core/store.js";
import { say } from "../../core/words.js";
import { button, group, linkButton, waiting } from "../../parts/controls.js";
import { openDialog, sheet } from "../../parts/dialogs.js";
import { findingList, showRefusal } from "../../parts/findings.js";
import { icon } from "../../parts/icons.js";
import { runJob } from "../../parts/work.js";
import { deckId } from "../cards/state.js";
import { showSimulation } from "../simulation.js";
import { accept, board } from "./state.js";

/** @import { Balance } from "../../core/review.js" */

const trend = { game: "", version: "", now: 0, before: 0 };

/** @param {number} value */
const tenths = (value) => Math.round(10 * value) / 10;
/** @param {number} value */
const hundredths = (value) => Math.round(100 * value) / 100;

export function balancePanel() {
  const figures = balance.value;
  if (!figures) {
    const text =
      balance.isCurrent && geometry.isCurrent
        ? h("p.muted", {}, say("balance.none"))
        : waiting(say("balance.working"));
    return group(say("balance.title"), text);
  }
  const own = findings().filter(({ code }) => code.startsWith("balance-"));
  return group(
    say("balance.title"),
    h(
      "ul.figures",
      { "aria-live": "polite", "data-version": balance.isCurrent && geometry.value?.version },
      lines(figures),
    ),
    findingList(own),
    suggestions(),
    h(
      "div.row.deeper",
      {},
      button(say("simulate.title"), showSimulation, { class: "quiet small", icon: "play" }),
      button(say("balance.report"), showReport, { class: "quiet small", icon: "file" }),
    ),
  );
}

/**
 * @param {boolean} isGood
 * @param {string} text
 * @param {string} [more]
 */
function line(isGood, text, more) {
  const words = h("span", {}, text, more && h("em", {}, more));
  return h("li", { class: isGood ? "good" : "poor" }, icon(isGood ? "check" : "warning"), words);
}

/** @param {Balance} figures */
function paceLine({ meanTrip }) {
  if (trend.game !== game().name)
    Object.assign(trend, { game: game().name, now: meanTrip, before: meanTrip });
  // The change is that of the latest edit alone.
  const { version } = game();
  if (version !== trend.version) Object.assign(trend, { version, before: trend.now });
  trend.now = meanTrip;
  const range = game().settings.balance.mean_trip;
  const change = hundredths(meanTrip - trend.before);
  const pace =
    meanTrip > Math.max(...range) ? "slow" : meanTrip < Math.min(...range) ? "fast" : "good";
  return line(
    pace === "good",
    say(`balance.trip_${pace}`, { turns: tenths(meanTrip) }),
    change
      ? say(change < 0 ? "balance.shorter" : "balance.longer", { turns: Math.abs(change) })
      : "",
  );
}

/** Stays in sight while a station or line fills the panel. */
export function paceNote() {
  return balance.value && h("ul.pace", { "aria-hidden": true }, paceLine(balance.value));
}

/** @param {Balance} figures */
function lines(figures) {
  const { worstTrip, worstPair, stuckShare, modeShares, minutes, minutesOnBox } = figures;
  const limits = game().settings.balance;
  const [[rarest, share]] = Object.entries(modeShares).sort((a, b) => a[1] - b[1]);
  const isEven = 100 * share >= limits.least_colour_percent;
  const players = Math.min(4, game().settings.rules.max_players);
  return [
    minutes[players] &&
      h(
        "li.minutes",
        {},
        h("strong", {}, say("balance.minutes", { count: Math.round(minutes[players]) })),
        say("balance.players", { count: players }),
        h(
          "small",
          {},
          say("balance.on_box", {
            minutes: minutesOnBox,
            count: game().settings.rules.max_players,
          }),
        ),
      ),
    paceLine(figures),
    line(
      worstTrip <= limits.worst_trip,
      say("balance.worst", { turns: tenths(worstTrip), a: worstPair[0], b: worstPair[1] }),
    ),
    line(
      100 * stuckShare <= limits.stuck_percent,
      say("balance.stuck", { count: Math.round(100 * stuckShare) }),
    ),
    line(isEven, isEven ? say("balance.even") : say("balance.rare", { mode: modeName(rarest) })),
  ];
}

async function showReport() {
  const title = say("balance.report");
  await allSaved();
  const {
    status,
    result: src,
    findings: found,
  } = await runJob(title, inGame("report"), { packs: [deckId()] });
  if (status === "failed") showRefusal(found);
  if (status !== "done") return;
  const download = `${game().name} – ${title}.html`;
  openDialog(
    (close) =>
      sheet(
        { title, close },
        h("iframe.page", { src, title }),
        h(
          "div.row",
          {},
          linkButton(say("common.save"), src, {
            icon: "download",
            download,
            target: null,
            autofocus: true,
          }),
        ),
      ),
    { kind: "full" },
  );
}

async function suggest() {
  const {
    status,
    result,
    findings: found,
  } = await runJob(say("balance.searching"), inGame("suggest"));
  if (status === "done") set(board, { suggestions: result })();
  if (status === "failed") showRefusal(found);
}

function suggestions() {
  const found = board.suggestions?.filter(({ stations }) => stations.every(stationName));
  if (!found?.length) {
    const again = button(say("balance.suggest"), suggest, { icon: "idea" });
    return [found && h("p.muted", {}, say("balance.no_suggestion")), again];
  }
  return h(
    "div.suggestions",
    { mounted: (element) => element.scrollIntoView({ block: "nearest" }) },
    found.map((each) =>
      h(
        "button.suggestion",
        { type: "button", click: ({ detail }) => detail > 1 || accept(each) },
        h("span.swatch", { class: each.mode }),
        h(
          "span",
          {},
          h("strong", {}, each.stations.map(stationName).join(" – ")),
          h(
            "small",
            {},
            say("balance.gain", {
              mode: modeName(each.mode),
              turns: Math.max(hundredths(each.gain), 0.01),
            }),
          ),
          (balance.value?.meanTrip ?? Infinity) - each.gain <
            Math.min(...game().settings.balance.mean_trip) &&
            h("small", {}, h("b", {}, say("balance.too_fast"))),
        ),
        icon("add"),
      ),
    ),
    button(say("balance.dismiss"), set(board, { suggestions: null }), { class: "quiet small" }),
  );
}
