/** The site as it would be published, following each change of the form beside it. */

import { h } from "../../core/dom.js";
import { inGame, set, store } from "../../core/store.js";
import { say } from "../../core/words.js";
import { choice, waiting } from "../../parts/controls.js";

const PAGES = { home: "index.html", places: "places/index.html", imprint: "imprint/index.html" };

/** `path` is where the frame was sent, and `seen` where its links have led since. */
const frame = { path: PAGES.home, seen: PAGES.home, version: "", loaded: "" };

/** @param {string} path */
const open = (path) => set(frame, { path, seen: path, version: "" })();

export function showImprint() {
  if (!frame.seen.endsWith(PAGES.imprint)) open(PAGES.imprint);
}

export function resetPreview() {
  open(PAGES.home);
}

export function sitePreview() {
  if (frame.version !== store.settled)
    Object.assign(frame, { path: frame.seen, version: store.settled });
  const src = inGame(`site/${frame.path}`, { v: frame.version });
  /** @param {{target: HTMLIFrameElement}} event */
  const load = ({ target }) => {
    const seen = /\/games\/[^/]+\/site\/(.*)/.exec(
      target.contentDocument?.location.pathname ?? "",
    )?.[1];
    set(frame, { loaded: src, seen: seen ?? frame.path })();
  };
  return h(
    "div.browser",
    {},
    h(
      "div.row",
      {},
      h("small", {}, say("finish.preview")),
      frame.loaded !== src && waiting(say("work.preparing")),
      choice(
        say("finish.preview"),
        Object.entries(PAGES).map(([name, path]) => [path, say(`finish.page_${name}`)]),
        frame.seen,
        open,
      ),
    ),
    h("iframe", { src, title: say("finish.preview"), load }),
  );
}
