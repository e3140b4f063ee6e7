/** The look: a theme, a colour, a logo and a title, beside the pieces that they change. */

import { h } from "../core/dom.js";
import { edit } from "../core/editing.js";
import { findings } from "../core/review.js";
import { game, inGame } from "../core/store.js";
import { say } from "../core/words.js";
import { button, choice, group, iconButton, nextStep } from "../parts/controls.js";
import { chooseFiles, dropTarget } from "../parts/files.js";
import { findingList } from "../parts/findings.js";
import { icon } from "../parts/icons.js";
import { upload } from "../parts/work.js";
import { deckId } from "./cards/state.js";
import { languageChoice, textField } from "./setting_fields.js";
import { sampleCard, showcase } from "./showcase.js";

const THEMES = ["classic", "children", "poster"];
const COLOURS = {
  forest: "#14532d",
  petrol: "#0f5c6e",
  cobalt: "#1e3a8a",
  plum: "#5b2a6e",
  wine: "#7f1d3a",
  earth: "#7c3a12",
};
const PICTURES = ".svg,.png,.jpg,.jpeg,.heic";
const FONTS = ".ttf,.otf";

/**
 * @param {string[]} address
 * @param {string} value
 */
const setTheme = (address, value) =>
  edit("set_theme", { address, value }, { field: address.join() });

/**
 * @param {string[]} address
 * @param {File[]} files
 */
async function setArtwork(address, files) {
  for (const file of await upload(files.slice(0, 1)))
    await edit("set_artwork", { address, upload: file.upload });
}

/** @param {File[]} files a photograph is meant for the cover, and a drawing is a logo */
export function drop(files) {
  const { name } = files[0];
  const address = /\.[to]tf$/i.test(name)
    ? ["fonts", "heading"]
    : /\.(jpe?g|heic)$/i.test(name) && !/logo/i.test(name)
      ? ["cover"]
      : ["logo"];
  return setArtwork(address, files);
}

export function view() {
  const { theme } = game();
  const sample = sampleCard();
  /** @param {string} name */
  const tile = (name) => [
    h("img", { src: inGame("card.svg", { ...sample, theme: name }), alt: "" }),
    say(`look.${name}`),
  ];
  return [
    h("section.stage", { "aria-label": say("look.preview") }, showcase()),
    h(
      "aside.panel",
      {},
      h(
        "div.scroller",
        {},
        findingList(findings().filter(({ screen }) => screen === "look")),
        group(
          say("look.theme"),
          choice(
            say("look.theme"),
            THEMES.map((name) => [name, tile(name)]),
            theme.base ?? "classic",
            (name) => setTheme(["base"], name),
            "themes",
          ),
        ),
        group(say("look.colour"), swatches(theme.colours?.primary ?? "")),
        group(
          say("look.pictures"),
          h("div.slots", {}, slot("logo", ["logo"], PICTURES), slot("cover", ["cover"], PICTURES)),
        ),
        group(
          say("look.words"),
          languageChoice(),
          textField("title", { maxlength: 60 }),
          textField("subtitle", { maxlength: 60 }),
        ),
        h(
          "details",
          {},
          h("summary", {}, say("look.more")),
          h(
            "div.slots",
            {},
            slot("heading", ["fonts", "heading"], FONTS),
            slot("text", ["fonts", "text"], FONTS),
          ),
          textField("box.text", { rows: 3 }),
        ),
      ),
      otherBacks(),
      h("footer", {}, nextStep("try")),
    ),
  ];
}

/** A pack is shuffled into cards that may be printed already. */
export function otherBacks() {
  const { theme, decks, isFrozen } = game();
  const isPack = decks.some(({ id }) => id && id === deckId());
  const differs =
    theme.logo || theme.colours?.primary || theme.fonts || (theme.base ?? "classic") !== "classic";
  return (
    isPack &&
    isFrozen &&
    Boolean(differs) &&
    h(
      "div.caution",
      {},
      h("p", {}, say("look.other_backs")),
      button(say("look.reset"), () => edit("reset_theme"), { class: "small" }),
    )
  );
}

/** @param {string} chosen */
function swatches(chosen) {
  const choose = (/** @type {string} */ colour) => setTheme(["colours", "primary"], colour);
  /** @param {string} name @param {string} colour */
  const swatch = (name, colour) =>
    h("span.paint", {
      style: colour && `background: ${colour}`,
      class: !colour && "none",
      role: "img",
      title: say(`look.${name}`),
      "aria-label": say(`look.${name}`),
    });
  /** @type {[string, import("../core/dom.js").Child][]} */
  const options = Object.entries({ usual: "", ...COLOURS }).map(([name, colour]) => [
    colour,
    swatch(name, colour),
  ]);
  const isValid = /^#[\da-f]{6}$/i.test(chosen);
  /** @param {{target: HTMLInputElement}} event */
  const typed = ({ target }) =>
    target.reportValidity() && choose(target.value.replace(/^#?(?=.)/, "#"));
  return [
    choice(say("look.colour"), options, chosen, choose, "paints"),
    h(
      "div.row.own-colour",
      {},
      h("input", {
        type: "color",
        value: isValid ? chosen : "#182c42",
        "aria-label": say("look.pick"),
        change: ({ target }) => choose(target.value),
      }),
      h("input.hex", {
        value: chosen,
        placeholder: say("look.own_colour"),
        pattern: "#?[0-9a-fA-F]{6}",
        "aria-label": say("look.own_colour"),
        change: typed,
      }),
    ),
  ];
}

/**
 * A place for one file of the theme.
 * @param {string} name
 * @param {string[]} address
 * @param {string} accept
 */
function slot(name, address, accept) {
  const file = address.reduce((table, key) => table?.[key], game().theme);
  const take = (/** @type {File[]} */ files) => setArtwork(address, files);
  const shown = typeof file === "string" && file.replace(/^theme\/|-\w{6}(?=\.\w+$)/g, "");
  return h(
    "div.slot",
    { key: name, class: shown && "filled", ...dropTarget(take) },
    h(
      "button",
      { type: "button", click: () => chooseFiles(take, { accept }) },
      icon(shown ? "check" : "upload"),
      h("strong", {}, say(`look.${name}`)),
      h("small", {}, shown || say("look.drop")),
    ),
    shown &&
      iconButton("close", `${say(`look.${name}`)}: ${say("common.remove")}`, () =>
        setTheme(address, ""),
      ),
  );
}
