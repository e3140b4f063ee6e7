/** One game being played: who sits where, and every state since set-up. */

import { shuffle } from "../rules/chance.js";
import { legalActions } from "../rules/legal.js";
import { apply } from "../rules/reducer.js";
import { start } from "../rules/setup.js";
import { range } from "../rules/state.js";

/** @import { Level } from "../bots/judge.js" */
/** @import { Edition } from "../edition.js" */
/** @import { Action, Options, State } from "../rules/state.js" */

/** @typedef {{name: string, bot: Level | null}} Seat an empty name stands for the pawn's own */
/** @typedef {{seats: Seat[], packs: string[], options: Options}} Setup */

export class Match {
  /**
   * @param {Edition} edition
   * @param {Setup} setup
   * @param {number} seed
   */
  constructor(edition, setup, seed) {
    this.setup = setup;
    this.seed = seed;
    this.game = gameOf(edition, setup);
    this.states = [start(this.game, seed)];
    /** @type {Action[]} */
    this.actions = [];
  }

  get state() {
    return this.states[this.states.length - 1];
  }

  get legal() {
    return legalActions(this.game, this.state);
  }

  /** The seats of the people at the device. */
  get people() {
    return this.setup.seats.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
  }

  /** By seat. Set-up may already have shuffled them back in, so they are dealt again. */
  get startCards() {
    const deck = range(this.game.board.cards.length);
    shuffle({ seed: this.seed }, deck);
    return deck.reverse().slice(0, this.game.options.players);
  }

  /** @param {Action} action */
  play(action) {
    this.states.push(apply(this.game, this.state, action));
    this.actions.push(action);
  }

  /**
   * The action that goes without asking. A turn still waits to be ended, to leave time for undo.
   * @param {State} [state]
   */
  forced(state = this.state) {
    const legal = legalActions(this.game, state);
    const isAboutCards = state.phase === "cards" || state.phase === "effect";
    return isAboutCards && legal.length === 1 ? legal[0] : null;
  }

  /**
   * How many actions are left after an undo; null if there is nothing to take back. It never
   * crosses another seat's action, the end of a move, a roll or a card that has been shown.
   */
  get undoPoint() {
    const { phase, actor } = this.state;
    if (phase === "over" || phase === "roll") return null;
    for (let at = this.actions.length - 1; at >= 0; at--) {
      const state = this.states[at];
      const endsMove = this.actions[at][0] === "done" && ["move", "pass"].includes(state.phase);
      if (state.actor !== actor || endsMove || this.reveals(at)) return null;
      const continuesRoute = this.travels(at) && this.travels(at - 1) && !this.reveals(at - 1);
      if (!this.forced(state) && !continuesRoute) return at;
    }
    return null;
  }

  undo() {
    const at = this.undoPoint ?? this.actions.length;
    this.actions.length = at;
    this.states.length = at + 1;
  }

  /**
   * Whether an action rolled a die or showed a card.
   * @param {number} at
   */
  reveals(at) {
    const [before, after] = [this.states[at], this.states[at + 1]];
    return (
      ["play", "claim", "draw", "give-up", "redraw"].includes(this.actions[at][0]) ||
      before.seed !== after.seed ||
      before.deck.length !== after.deck.length
    );
  }

  /** @param {number} at */
  travels(at) {
    return this.states[at]?.phase === "move" && ["step", "swap"].includes(this.actions[at][0]);
  }
}

/**
 * The base decks with the chosen packs mixed in. A card replaces an earlier deck's of its name.
 * @param {Edition} edition
 * @param {Setup} setup
 */
export function gameOf({ network, decks }, { packs, options }) {
  const chosen = decks.filter(({ id }) => id === "" || packs.includes(id));
  const all = chosen.flatMap((deck) => deck.cards);
  const latest = new Map(all.map((card) => [card.namesake, card]));
  const cards = all.filter((card) => !card.namesake || latest.get(card.namesake) === card);
  const actions = chosen.flatMap((deck) => deck.actions);
  return { board: { ...network, cards, actions }, options };
}

/**
 * One person against two bots, or as many of them as the deck allows.
 * @param {Edition} edition
 * @returns {Setup}
 */
export function quickSetup({ decks, featured, options }) {
  /** @type {(Level | null)[]} */
  const bots = [null, "easy", "medium"];
  const cards = decks[0].cards.length;
  const toWin = Math.min(options.cards_to_win, cards);
  const seats = bots.slice(0, Math.floor(cards / toWin)).map((bot) => ({ name: "", bot }));
  return {
    seats,
    packs: featured,
    options: { ...options, players: seats.length, cards_to_win: toWin },
  };
}
