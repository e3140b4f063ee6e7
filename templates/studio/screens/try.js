/** The web game of the edition as it stands. */

import { h } from "../core/dom.js";
import { errors, review } from "../core/review.js";
import { game, inGame, set, store } from "../core/store.js";
import { language, say } from "../core/words.js";
import { button, nextStep, waiting } from "../parts/controls.js";
import { findingList } from "../parts/findings.js";
import { showSimulation } from "./simulation.js";

const frame = { loaded: "" };

/** @param {HTMLIFrameElement} frame whose game has no site round it here */
function hideSiteLinks({ contentDocument: page }) {
  const style = page?.head.appendChild(page.createElement("style"));
  style?.append('a[href$="index.html"] { visibility: hidden; }');
}

export function view() {
  const src = inGame("site/play/index.html", { lang: language, v: store.settled });
  const isChecked = review.value && review.isCurrent && store.settled === game().version;
  const found = errors().filter(({ code }) => code !== "board-changed");
  return [
    h(
      "section.stage",
      { "aria-label": say("steps.try") },
      isChecked && found.length
        ? h(
            "div.centred",
            {},
            h("div.blockers", {}, h("h2", {}, say("try.blocked")), findingList(found, false)),
          )
        : [
            isChecked &&
              h("iframe", {
                key: src,
                src,
                title: say("steps.try"),
                load: ({ target }) => (hideSiteLinks(target), set(frame, { loaded: src })()),
              }),
            frame.loaded !== src && h("div.centred", {}, waiting(say("try.loading"))),
          ],
    ),
    h(
      "footer",
      {},
      h("p.muted", {}, say(game().decks.length > 1 ? "try.help_packs" : "try.help")),
      button(say("simulate.title"), showSimulation, { class: "testing", icon: "play" }),
      nextStep("finish"),
    ),
  ];
}
