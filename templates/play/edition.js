/** What the build tells the game about the edition; `dubistamzug.site.play.data` writes it. */

/** @import { Point } from "./map/camera.js" */
/** @import { ActionType, Card, Options } from "./rules/state.js" */

/** @typedef {Record<string, string>} Translated by language code */
/**
 * @typedef {Card & {name: string, region: string, text: Translated, names_others: boolean,
 *   namesake?: string}} Place
 *   `names_others`: its text names a station other than its own; `namesake`: equal for the cards
 *   of one name in several decks
 */
/** @typedef {ActionType & {name: Translated, text: Translated}} ActionCard */
/** @typedef {{id: string, title: Translated, cards: Place[], actions: ActionCard[]}} Deck */

/**
 * @typedef {object} Stop
 * @property {string} name
 * @property {string} square
 * @property {Point} at
 * @property {[length: number, radius: number, degrees: number]} capsule
 */

/**
 * @typedef {object} Language
 * @property {Record<string, string>} words
 * @property {string} title this and the names below are put into the edition by `useNames`
 * @property {string[]} stops
 * @property {[name: string, region: string][]} cards of all decks
 * @property {string} site the folder of the website in this language
 * @property {number[]} front the board's layers, as positions in `Edition.layers`
 * @property {number[]} back
 */

/**
 * @typedef {object} Edition
 * @property {string} name
 * @property {string} title
 * @property {Translated} subtitle
 * @property {string} url where the website is published, if it is
 * @property {{stations: string[], neighbours: number[][][], colours: number[]}} network
 * @property {Deck[]} decks the base deck, whose id is empty, and then the packs
 * @property {string[]} featured the ids of the packs that a new game begins with
 * @property {Options} options
 * @property {Point} size
 * @property {Stop[]} stops
 * @property {Record<string, number[]>} curves by "colour from to", one way round only
 * @property {string[]} layers SVG
 * @property {Record<string, Language>} languages
 */

/** @type {Edition} */
export const edition = JSON.parse(document.getElementById("edition")?.textContent ?? "");

/**
 * Gives the game, its stations and its cards their names in one language.
 * @param {string} code
 */
export function useNames(code) {
  const { title, stops, cards } = edition.languages[code];
  edition.title = title;
  edition.stops.forEach((stop, n) => (stop.name = stops[n]));
  const places = edition.decks.flatMap((deck) => deck.cards);
  places.forEach((place, n) => ([place.name, place.region] = cards[n]));
}
