/** The buttons beside a finding: one that mends it, leads to it, or opens its file. */

import { edit, travel } from "./core/editing.js";
import { post } from "./core/server.js";
import { game, go, stationName, store } from "./core/store.js";
import { say } from "./core/words.js";
import { closeDialogs } from "./parts/dialogs.js";
import { editFile } from "./parts/file_editor.js";
import { chooseFiles } from "./parts/files.js";
import { resumeLayout } from "./parts/laying_out.js";
import { upload } from "./parts/work.js";
import { freeze } from "./screens/board/frozen.js";
import { selectRoute, selectStation, startLine } from "./screens/board/state.js";
import { locateCard } from "./screens/cards/locating.js";
import { selectCard } from "./screens/cards/state.js";
import { showSettings } from "./screens/settings.js";

/** @import { Finding } from "./core/types.js" */
/** @import { Mend } from "./parts/findings.js" */

const TEXT_FILE = /\.(toml|csv|tsv|txt|tab)$/i;
const TABLE_FILE = /\.(xlsx|xlsm|xls|ods|geojson|gpkg|shp|kml)$/i;
/** Their cure is a decision on a screen, not a corrected line. */
const NO_SLIP =
  /^(balance-|board-|lock-outdated|card-changed|deck-|pack-|site-|bad-ean|label-|studio-|missing-translation|placeholder|file-in-use|theme-|picture-|not-editable)/;

/**
 * @param {string[]} address
 * @param {unknown} value
 */
const setting = (address, value) => edit("set_settings", { values: [[address, value]] });

/**
 * By code. One that does not apply here gives nothing.
 * @type {Record<string, (finding: Finding) => Mend | false>}
 */
const MENDS = {
  "unknown-station": (finding) => {
    const { deck = "", card, guess: station } = finding;
    if (!station) return locating(finding);
    const accept = () => edit("place_card", { deck, card, station });
    return [say("mend.guess", { name: stationName(station) }), accept];
  },
  "ambiguous-station": locating,
  "far-from-station": locating,
  "unserved-station": ({ station }) => [
    say("mend.connect"),
    () => (go("board"), startLine(station ? [station] : [])),
  ],
  "network-in-pieces": (finding) => MENDS["unserved-station"](finding),
  "deck-size": () => [
    say("mend.accept_size"),
    () => setting(["cards", "count"], game().decks[0].cards.length),
  ],
  "deck-too-small": () => [say("mend.rules"), showSettings],
  "board-furniture": () => [say("mend.board_size"), showSettings],
  "colour-without-face": () => [say("mend.dice"), () => edit("fit_dice")],
  "face-without-lines": () => [say("mend.dice"), () => edit("fit_dice")],
  "wrong-board": () => [
    say("mend.packs"),
    () => edit("fit_packs", { revision: game().settings.board.revision }),
  ],
  "card-changed": () => [say("frozen.again"), freeze],
  "lock-damaged": () => [say("mend.unfreeze"), () => edit("unfreeze")],
  "studio-cancelled": () => [say("mend.resume"), resumeLayout],
  "not-editable": plainTable,
};

/**
 * @param {Finding} finding
 * @returns {Mend | false}
 */
function locating({ deck = "", card }) {
  return card !== undefined && [say("mend.locate"), () => locateCard(deck, card)];
}

/**
 * @param {Finding} finding
 * @returns {Mend | false}
 */
function plainTable({ file }) {
  const stem = (/** @type {string} */ name) => name.replace(/\.\w+(#.*)?$/, "").toLowerCase();
  const kinds = ["stations", "routes", "places"];
  const kind = kinds.find((name) => stem(game().settings.files[name]) === stem(file ?? ""));
  return kind !== undefined && [say("mend.plain"), () => edit("plain_table", { kind })];
}

/** @param {Finding} finding */
function show({ screen = "", deck = "", card, station, route }) {
  go(screen);
  if (deck || card) selectCard(deck, card ?? "", Boolean(card));
  if (station) selectStation(station, true);
  if (route) selectRoute(route);
}

/** @param {string} name */
function replace(name) {
  chooseFiles(async (files) => {
    for (const file of await upload(files))
      await edit("replace_file", { name, upload: file.upload });
  });
}

/**
 * @param {Finding} finding
 * @param {boolean} isAtItsPlace
 * @returns {Mend[]}
 */
export function mendsFor(finding, isAtItsPlace) {
  if (!store.game) return [];
  const { code, screen, card } = finding;
  const file = screen === undefined ? "" : (finding.file ?? "");
  const own = MENDS[code]?.(finding);
  const needsFile =
    !own && !NO_SLIP.test(code) && finding.severity === "error" && !(card && isAtItsPlace);
  /** @type {(Mend | false | undefined)[]} */
  const mends = [
    own,
    needsFile && game().undo === "outside" && [say("mend.restore"), () => travel("undo")],
    !isAtItsPlace &&
      Boolean(
        screen &&
        (screen !== store.screen ||
          store.dialogs.length ||
          card ||
          finding.station ||
          finding.route),
      ) && [say("mend.show"), () => show(finding)],
    needsFile && TEXT_FILE.test(file) && [say("mend.file"), () => editFile(finding)],
    needsFile && TABLE_FILE.test(file) && [say("mend.replace"), () => replace(file)],
    needsFile &&
      screen !== undefined &&
      !TEXT_FILE.test(file) && [say("common.folder"), () => post("reveal", { game: game().name })],
  ];
  return mends.flatMap((mend) => (mend ? [[mend[0], () => (closeDialogs(), mend[1]())]] : []));
}

/** @param {Finding} finding */
export function ownerOf({ deck, card, station, route, file, line, code }) {
  const cards = store.game?.decks.find(({ id }) => id === deck)?.cards;
  const name =
    (card && cards?.find(({ key }) => key === card)?.name) ||
    (station && stationName(station)) ||
    (route && game().routes.find(({ id }) => id === route)?.name);
  if (name) return say(`findings.${card ? "card" : station ? "station" : "line"}`, { name });
  const short = file?.replace(/.*\.studio[\\/]uploads[\\/]\w+[\\/]\w+[\\/]/, "");
  if (!short || NO_SLIP.test(code)) return "";
  return line ? say("findings.line_of_file", { file: short, line: `${line}` }) : short;
}
