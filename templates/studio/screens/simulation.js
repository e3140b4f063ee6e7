/** Lets bots play many games, and tells in plain words how long and how fair they were. */

import { focusOn, h } from "../core/dom.js";
import { allSaved } from "../core/editing.js";
import { game, gameLanguage, inGame, update } from "../core/store.js";
import { say } from "../core/words.js";
import { button, checkbox, field, select } from "../parts/controls.js";
import { openDialog, sheet } from "../parts/dialogs.js";
import { findingList } from "../parts/findings.js";
import { runJob } from "../parts/work.js";
import { deckTitle } from "./cards/screen.js";
import { deckId } from "./cards/state.js";
import { setSetting } from "./setting_fields.js";

/** @import { Finding } from "../core/types.js" */

/**
 * As game/simulation/result.py has them.
 * @typedef {{value: number, low: number, high: number}} Estimate
 * @typedef {object} Simulation
 * @property {number} games
 * @property {number} players
 * @property {Estimate} turns
 * @property {Estimate} minutes
 * @property {Estimate} stuck_share
 * @property {Record<string, number>} lengths
 * @property {Estimate[]} wins_by_seat
 * @property {{id: string, turns_gained: Estimate | null}[]} action_cards
 */

const EXTENSIONS = ["A", "B", "C", "D", "E", "F"];
/** A seat whose share of the wins is surely this far from the fair one is worth a word. */
const NOTICEABLE = 0.02;

export function showSimulation() {
  const { settings, decks } = game();
  const most = settings.rules.max_players;
  const form = { players: `${Math.min(4, most)}`, variant: "simple", bots: "hard", games: "500" };
  /** @type {Set<string>[]} */
  const [extensions, packs] = [new Set(), new Set([deckId()])];
  /** @type {{result?: Simulation, findings: Finding[]}} */
  let outcome = { findings: [] };
  const forget = () => ((outcome = { findings: [] }), update());

  const submit = async () => {
    await allSaved();
    outcome = await runJob(say("simulate.playing"), inGame("simulate"), {
      players: Number(form.players),
      games: Number(form.games),
      blind: form.variant === "blind",
      bots: [form.bots],
      extensions: [...extensions].join(""),
      packs: [...packs],
    });
    update();
    focusOn("dialog .outcome");
  };
  const finishRounds = async () => (await setSetting("rules.finish_round", true)) && submit();
  /** @param {keyof typeof form} name @param {string[]} values */
  const option = (name, values) =>
    field(
      say(`simulate.${name}`),
      select(
        values.map((value) => [value, Number(value) ? value : say(`simulate.${value}`)]),
        form[name],
        (value) => ((form[name] = value), forget()),
      ),
    );
  /** @param {Set<string>} chosen @param {string} value @param {string} label */
  const tick = (chosen, value, label) =>
    checkbox(label, chosen.has(value), () => (chosen.delete(value) || chosen.add(value), forget()));
  const seats = Array.from({ length: most - 1 }, (_, number) => `${number + 2}`);
  openDialog(
    (close) =>
      sheet(
        {
          title: say("simulate.title"),
          close,
          submit,
          action: say("simulate.start"),
          leave: outcome.result && say("simulate.done"),
        },
        h("p.muted", {}, say("simulate.lead")),
        h(
          "div.columns",
          {},
          option("players", seats),
          option("variant", ["simple", "blind"]),
          option("bots", ["easy", "medium", "hard"]),
          option("games", ["200", "500", "2000"]),
        ),
        h(
          "details",
          {},
          h("summary", {}, say("simulate.more")),
          h(
            "div.ticks",
            {},
            EXTENSIONS.map((letter) => tick(extensions, letter, say(`simulate.${letter}`))),
            decks.filter(({ id }) => id).map((deck) => tick(packs, deck.id, deckTitle(deck))),
          ),
        ),
        h(
          "div.outcome",
          { tabindex: -1, hidden: !outcome.result && !outcome.findings.length },
          findingList(outcome.findings),
          outcome.result && told(outcome.result, finishRounds),
        ),
      ),
    { kind: "wide" },
  );
}

/**
 * @param {Simulation} result
 * @param {() => unknown} remedy for an early seat's advantage
 */
function told(result, remedy) {
  const { minutes, stuck_share: stuck, wins_by_seat: wins } = result;
  const cards = result.action_cards
    .filter((card) => card.turns_gained)
    .sort((a, b) => (b.turns_gained?.value ?? 0) - (a.turns_gained?.value ?? 0))
    .map(({ id }) => game().actions.find(({ key }) => key === id)?.name[gameLanguage()] ?? id);
  const highest = Math.max(...wins.map(({ value }) => value));
  return [
    h(
      "section",
      {},
      h("h2", {}, say("simulate.length", { count: Math.round(minutes.value) })),
      h(
        "p",
        {},
        say("simulate.usual", { from: minutesOf(result, 0.1), to: minutesOf(result, 0.9) }),
      ),
      h("p", {}, say("balance.stuck", { count: Math.round(100 * stuck.value) })),
      cards.length > 1 &&
        h("p", {}, say("simulate.cards", { best: cards[0], least: cards.at(-1) ?? "" })),
    ),
    h(
      "section",
      {},
      h("h2", {}, fairness(wins)),
      h(
        "ol.seats",
        { "aria-label": say("simulate.wins") },
        wins.map(({ value }, seat) =>
          h(
            "li",
            {},
            h("span", {}, say("simulate.seat", { count: seat + 1 })),
            h("i", { style: `width: ${(100 * value) / highest}%` }),
            h("span", {}, say("simulate.won", { count: Math.round(100 * value) })),
          ),
        ),
      ),
      h(
        "small",
        {},
        say("simulate.chance", { count: Math.ceil(50 * (wins[0].high - wins[0].low)) }),
      ),
      favouredSeat(wins) === 1 &&
        !game().settings.rules.finish_round &&
        button(say("simulate.finish_round"), remedy, { class: "small" }),
    ),
  ];
}

/**
 * @param {Simulation} result
 * @param {number} share of the games, which are over after so many minutes
 */
function minutesOf({ lengths, games, minutes, turns }, share) {
  let over = 0;
  const [length] =
    Object.entries(lengths).find(([, count]) => (over += count) >= share * games) ?? [];
  return Math.round((Number(length) * minutes.value) / turns.value);
}

/**
 * @param {Estimate[]} wins
 * @returns {number} counted from 1, or 0 if there is none
 */
function favouredSeat(wins) {
  const best = wins.reduce((a, b) => (b.value > a.value ? b : a));
  return best.low > 1 / wins.length + NOTICEABLE ? wins.indexOf(best) + 1 : 0;
}

/** @param {Estimate[]} wins */
function fairness(wins) {
  const seat = favouredSeat(wins);
  if (!seat) return say("simulate.fair");
  return say(seat === 1 ? "simulate.first_ahead" : "simulate.ahead", { count: seat });
}
