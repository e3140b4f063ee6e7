/** The real card, as large as the screen allows. Dragging its photo crops it. */

import { h } from "../../core/dom.js";
import { beingTyped, edit } from "../../core/editing.js";
import { Resource, pictureAddresses } from "../../core/resource.js";
import { request } from "../../core/server.js";
import { game, gameLanguage, inGame, set } from "../../core/store.js";
import { say } from "../../core/words.js";
import { button, choice, nextStep } from "../../parts/controls.js";
import { dropTarget } from "../../parts/files.js";
import { findingList } from "../../parts/findings.js";
import { icon } from "../../parts/icons.js";
import { layingOut } from "../../parts/laying_out.js";
import { addFiles } from "./adding.js";
import { locateCard } from "./locating.js";
import { cardKey, cardsOf, deckId, isUnreadable, shown } from "./state.js";

/** @import { Card, Point } from "../../core/types.js" */

/**
 * As shares of the card: the photo's frame, and the size of the whole photo behind it.
 * @typedef {{frame: number[], size: Point, centre: Point}} Crop
 */

const LAYOUTS = ["photo", "split", "map"];
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const addressOf = pictureAddresses();

let drawn = "";

/**
 * While a card's words are typed, they are sent along, so that it need not wait for each save.
 * @type {Resource<{src: string, of: string, alt: string, crop: Crop | null}>}
 */
const picture = new Resource(
  () => {
    const card = { deck: deckId(), card: cardKey(), side: shown.side, language: gameLanguage() };
    const typed = drawn === `${card.deck} ${card.card}` ? beingTyped(`${drawn} `) : {};
    return JSON.stringify({
      ...card,
      ...(Object.keys(typed).length ? { typed } : { v: game().version }),
    });
  },
  async (body) => {
    const [of, alt] = [`${deckId()} ${cardKey()}`, described(JSON.parse(body).typed)];
    const answer = await request(inGame("card.svg"), { method: "POST", body });
    drawn = of;
    const crop = JSON.parse(answer.headers.get("Photo-Crop") ?? "null");
    return { src: addressOf(await answer.blob()), of, alt, crop };
  },
);

/** @param {Record<string, string>} [typed] */
function described(typed = {}) {
  const [card, code] = [shownCard(), gameLanguage()];
  if (!card) return say("cards.preview");
  return `${typed.name ?? card.name}: ${typed[`text_${code}`] ?? card.text[code] ?? ""}`;
}

/** Undefined for an action card. */
function shownCard() {
  return cardsOf(game(), deckId()).find(({ key }) => key === cardKey());
}

/** @type {{x: number, y: number, focus: Point} | null} */
let grip = null;
let hasCropped = false;

export function stage() {
  const isBack = shown.side === "back";
  return h(
    "section.stage",
    { "aria-label": say("cards.preview"), ...dropTarget((files) => addFiles(files, cardKey())) },
    h(
      "div.holder",
      {},
      cardKey()
        ? face(shownCard())
        : h("div.card.blank", {}, icon("cards"), !isUnreadable() && say("cards.empty_card")),
    ),
    h(
      "footer",
      {},
      cardKey() &&
        button(
          say(isBack ? "cards.face" : "cards.back"),
          set(shown, { side: isBack ? "face" : "back" }),
          {
            class: "quiet",
            icon: "flip",
          },
        ),
      nextStep("board"),
    ),
  );
}

/** @param {Card | undefined} card undefined for an action card */
function face(card) {
  if (card && !card.station) {
    const locate = button(say("mend.locate"), () => locateCard(deckId(), card.key), {
      class: "primary",
    });
    return h("div.card.blank", {}, icon("pin"), say("cards.where_is", { name: card.name }), locate);
  }
  const { src, of, crop, alt } = picture.value ?? {};
  const isRefused = picture.findings.length > 0;
  const isOwn = of === `${deckId()} ${cardKey()}`;
  return [
    h(
      "div.card",
      { key: "real", class: (isRefused || !src) && "faded" },
      src &&
        (isOwn || !isRefused) &&
        h("img", {
          src,
          alt,
          draggable: "false",
        }),
      card && crop && isOwn && !isRefused && cropHandle(card, crop),
      findingList(picture.findings),
      !src && !isRefused && h("div.centred", {}, layingOut(say("board.drawing"))),
    ),
    card?.picture &&
      choice(
        say("cards.layout"),
        LAYOUTS.map((layout) => [
          layout,
          [h("span.sketch", { class: layout }), say(`cards.layout_${layout}`)],
        ]),
        card.layout,
        (layout) => edit("set_card", { deck: deckId(), card: card.key, cells: { layout } }),
        "layouts",
      ),
  ];
}

/**
 * @param {Card} card
 * @param {Crop} crop
 */
function cropHandle(card, { frame: [left, top, width, height], size, centre }) {
  /** @param {Point} from @param {Point} by how far the photo is pushed, in shares of the card */
  const push = (from, by) => {
    const focus = [width, height].map((seen, n) => {
      const edge = Math.min(seen / size[n] / 2, 0.5);
      const within = (/** @type {number} */ at) => Math.min(Math.max(at, edge), 1 - edge);
      return within(within(from[n]) - by[n] / size[n]);
    });
    const field = `${deckId()} ${card.key} focus`;
    hasCropped = true;
    edit("crop_photo", { deck: deckId(), card: card.key, focus }, { field });
  };
  const percent = [left, top, width, height].map((share) => `${100 * share}%`);
  return h(
    "div.crop",
    {
      class: !hasCropped && "new",
      tabindex: 0,
      role: "application",
      "aria-label": say("cards.crop_keys"),
      style: `left: ${percent[0]}; top: ${percent[1]}; width: ${percent[2]}; height: ${percent[3]}`,
      pointerdown(event) {
        grip = { x: event.clientX, y: event.clientY, focus: centre };
        event.currentTarget.setPointerCapture(event.pointerId);
      },
      pointermove(event) {
        const { width: across, height: down } =
          event.currentTarget.parentElement.getBoundingClientRect();
        if (grip)
          push(grip.focus, [(event.clientX - grip.x) / across, (event.clientY - grip.y) / down]);
      },
      lostpointercapture: () => (grip = null),
      keydown(event) {
        const arrow = ARROWS[event.key];
        if (!arrow) return;
        event.preventDefault();
        push(centre, [arrow[0] / 25, arrow[1] / 25]);
      },
    },
    h(
      "span",
      {},
      say(size[0] / width > size[1] / height ? "cards.crop_across" : "cards.crop_down"),
    ),
  );
}
