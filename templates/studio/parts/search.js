/** A field that suggests stations and places while one types. */

import { h } from "../core/dom.js";
import { get } from "../core/server.js";
import { inGame, stationName, update } from "../core/store.js";
import { say } from "../core/words.js";
import { icon } from "./icons.js";

/** @import { Match } from "../core/types.js" */

/** @typedef {{label: string, note: string, run: () => unknown}} Option */

let made = 0;

/**
 * @param {(match: Match) => unknown} choose
 * @param {(text: string) => Option} [otherwise] the last option, for a name that is not found
 */
export function placeSearch(choose, otherwise) {
  const id = `search-${++made}`;
  let [text, answered, active, isOpen] = ["", "", 0, false];
  /** @type {Match[]} */
  let matches = [];
  /** @type {Promise<unknown>} */
  let searching = Promise.resolve();

  /** @returns {Option[]} */
  const options = () => [
    ...matches.map((match) => ({
      label: match.name,
      note: match.position
        ? say("search.near", { station: stationName(match.station) })
        : say("search.station"),
      run: () => choose(match),
    })),
    ...(otherwise && text.trim() ? [otherwise(text.trim())] : []),
  ];

  async function search() {
    const asked = text;
    const found = asked.trim() ? await get(inGame("search", { text: asked })) : [];
    if (asked === text) [matches, answered, active] = [found, asked, 0];
    update();
  }

  /** @param {Option | undefined} option */
  function take(option) {
    if (!option) return;
    [text, matches] = ["", []];
    update();
    return option.run();
  }

  /** @param {KeyboardEvent} event */
  async function keydown(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!text || !(step || ["Enter", "Escape"].includes(event.key))) return;
    event.preventDefault();
    event.stopPropagation();
    if (step) active = (active + step + options().length) % (options().length || 1);
    else if (event.key === "Escape") [text, matches] = ["", []];
    else await searching.then(() => take(options()[active]));
    update();
  }

  return (/** @type {string} */ label, autofocus = false) => {
    const shown = isOpen && text ? options() : [];
    return h(
      "div.search",
      {},
      icon("search"),
      h("input", {
        role: "combobox",
        placeholder: label,
        "aria-label": label,
        "aria-controls": id,
        "aria-expanded": shown.length > 0,
        "aria-activedescendant": shown.length ? `${id}-${active}` : null,
        autocomplete: "off",
        mounted: (input) => autofocus && input.focus(),
        value: text,
        input: ({ target }) => ((text = target.value), (isOpen = true), (searching = search())),
        focus: () => ((isOpen = true), update()),
        blur: () => ((isOpen = false), update()),
        keydown,
      }),
      h(
        "ul",
        { id, role: "listbox", "aria-label": label, hidden: !shown.length },
        shown.map((option, number) =>
          h(
            "li",
            {
              id: `${id}-${number}`,
              role: "option",
              "aria-selected": number === active,
              mousedown: (event) => event.preventDefault(),
              click: () => take(option),
            },
            option.label,
            h("small", {}, option.note),
          ),
        ),
      ),
      isOpen &&
        text &&
        text === answered &&
        !shown.length &&
        h("p.none", { role: "status" }, say("search.none")),
    );
  };
}
