/** The board, a card and the box, as they would lie on a table. */

import { h } from "../core/dom.js";
import { Resource, pictureAddresses } from "../core/resource.js";
import { request } from "../core/server.js";
import { game, gameLanguage, inGame, store } from "../core/store.js";
import { say } from "../core/words.js";
import { findingList } from "../parts/findings.js";
import { layingOut } from "../parts/laying_out.js";
import { cardsOf, deckId } from "./cards/state.js";

/** A card of the author's own, with a photo if there is one. */
export function sampleCard() {
  const own = cardsOf(game(), deckId()).filter(({ station }) => station);
  const card = own.find(({ picture }) => picture) ?? own[0];
  return card
    ? { deck: deckId(), card: card.key }
    : { deck: "", card: game().decks[0].cards[0]?.key ?? "" };
}

/**
 * @param {string} path
 * @param {() => Record<string, string>} values
 * @returns {Resource<string>}
 */
function picture(path, values) {
  const addressOf = pictureAddresses();
  return new Resource(
    () => inGame(path, { ...values(), language: gameLanguage(), v: store.settled }),
    async (address) => addressOf(await (await request(address)).blob()),
  );
}

const PICTURES = {
  face: picture("card.svg", sampleCard),
  back: picture("card.svg", () => ({ ...sampleCard(), side: "back" })),
  front: picture("box.svg", () => ({ wall: "front" })),
  side: picture("box.svg", () => ({ wall: "side" })),
  board: picture("board.svg", () => ({})),
};

/** @param {boolean} [hasTuckBox] */
export function showcase(hasTuckBox = true) {
  /** @param {keyof typeof PICTURES} name @param {string} [alt] */
  const image = (name, alt = "") => {
    const src = PICTURES[name].value;
    return src && h(`img.${name}`, { src, alt });
  };
  const isCurrent =
    store.settled === game().version && Object.values(PICTURES).every((each) => each.isCurrent);
  return h(
    "div.showcase",
    { "data-version": isCurrent && game().version },
    h(
      "div.sheet-of-board",
      {},
      image("board", say("steps.board")) || findingList(PICTURES.board.findings),
    ),
    h("div.pair", {}, image("back"), image("face", say("cards.preview"))),
    hasTuckBox && h("div.box", {}, image("side"), image("front", say("look.box"))),
    !isCurrent && layingOut(say("board.redrawing")),
  );
}
