/** What the server works out after each change. */

import { Resource, pictureAddresses } from "./resource.js";
import { get } from "./server.js";
import { game, gameLanguage, inGame, store } from "./store.js";
import { language } from "./words.js";

/** @import { Finding, Geometry, Mode } from "./types.js" */

/**
 * @typedef {object} Balance
 * @property {number} meanTrip
 * @property {number} worstTrip
 * @property {string[]} worstPair
 * @property {number} stuckShare
 * @property {Partial<Record<Mode, number>>} modeShares
 * @property {Record<string, number>} minutes by the number of players
 * @property {string} minutesOnBox
 */

const atOnce = () => game().version;
const afterAPause = () => store.settled;

/** @type {Resource<Finding[]>} */
export const review = new Resource(
  () => `${language} ${store.settled}`,
  () => get(inGame("findings")),
);

export function findings() {
  return [...(review.value ?? []), ...review.findings];
}

export function errors() {
  return findings().filter((finding) => finding.severity === "error" || finding.blocks);
}

/**
 * It follows the board, which would otherwise have to share the processor with it.
 * @type {Resource<Balance | null>}
 */
export const balance = new Resource(
  () => (geometry.findings.length ? atOnce() : (geometry.value?.version ?? "")),
  () => get(inGame("balance")),
);

/** @type {Resource<{wrong: string[], dated: string[], gone: string[]} | null>} */
export const cost = new Resource(afterAPause, () => get(inGame("cost")));

/** @typedef {{cause: string, part: string, owner: string}} Gap as studio/text_gaps.py has it */

/** @type {Resource<Record<string, Gap[]>>} by language */
export const textGaps = new Resource(afterAPause, () => get(inGame("text-gaps")));

const addressOf = pictureAddresses();
let sketched = "";

/**
 * A quick sketch of a change comes first, and the whole new layout after a pause.
 * @type {Resource<Geometry>}
 */
export const geometry = new Resource(
  () =>
    (sketched === game().version && sketched === store.settled ? "final " : "") +
    `${atOnce()} ${gameLanguage()}`,
  async (wanted) => {
    const isFinal = wanted.startsWith("final");
    /** @type {Geometry} */
    const found = await get(
      inGame("geometry", { language: gameLanguage(), sketch: isFinal ? "" : "yes" }),
    );
    if (found.isSketch) sketched = found.version;
    return { ...found, network: addressOf(new Blob([found.network], { type: "image/svg+xml" })) };
  },
);
