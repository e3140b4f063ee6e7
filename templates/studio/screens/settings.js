/** What few authors need: rules, the board's size, languages, real map data, and exports. */

import { focusOn, h } from "../core/dom.js";
import { allSaved, edit } from "../core/editing.js";
import { post, request } from "../core/server.js";
import { game, go, inGame, notify, set } from "../core/store.js";
import { languageName, say } from "../core/words.js";
import { button, field, group, iconButton, select } from "../parts/controls.js";
import { askName, closeDialogs, openDialog, sheet } from "../parts/dialogs.js";
import { chooseFiles, saveAs } from "../parts/files.js";
import { upload } from "../parts/work.js";
import { enrich } from "./enriching.js";
import { numberField, selectField, setSetting, switchField, textField } from "./setting_fields.js";

const LANGUAGES = ["de", "en", "it", "fr", "sl", "sk", "cs", "hu", "pl", "hr", "nl", "es", "pt"];

const translating = { code: "en" };

export function showSettings() {
  openDialog(
    (close) =>
      sheet(
        { title: say("settings.title"), close, submit: close, action: say("common.done") },
        group(
          say("settings.rules"),
          h(
            "div.columns",
            {},
            numberField("rules.cards_to_win", 1, 20),
            numberField("rules.max_players", 2, 6),
            numberField("dice.count", 1, 8),
          ),
          switchField("rules.finish_round"),
          moreRules(),
        ),
        group(
          say("steps.board"),
          h(
            "div.columns",
            {},
            paperField(),
            numberField("board.width", 100, 5000),
            numberField("board.height", 100, 5000),
            selectField("board.style", ["geographic", "schematic"]),
          ),
        ),
        credits(),
        realData(),
        translation(),
        exports(),
      ),
    { kind: "wide" },
  );
}

/** @param {string} paper which the board is to fill, upright or not as it is now */
export function fitBoardTo(paper) {
  const {
    papers,
    settings: { board },
  } = game();
  const [across, down] = board.width < board.height ? [...papers[paper]].reverse() : papers[paper];
  return edit("set_settings", {
    values: [
      [["board", "width"], across],
      [["board", "height"], down],
    ],
  });
}

function paperField() {
  const { papers, settings } = game();
  const { width, height } = settings.board;
  const fits = (/** @type {number[]} */ sides) => sides.includes(width) && sides.includes(height);
  const names = Object.keys(papers);
  const current = names.find((name) => fits(papers[name])) ?? "";
  /** @type {[string, string][]} */
  const options = (current ? names : ["", ...names]).map((name) => [
    name,
    name.toUpperCase() || say("settings.own_size"),
  ]);
  return field(say("settings.size"), select(options, current, fitBoardTo));
}

function moreRules() {
  /** @type {string[]} */
  const faces = game().settings.dice.faces;
  /** @param {string} face @param {number} number */
  const faceField = (face, number) =>
    select(
      ["red", "blue", "yellow"].map((colour) => [colour, say(`colours.${colour}`)]),
      face,
      (colour) =>
        setSetting(
          "dice.faces",
          faces.map((old, at) => (at === number ? colour : old)),
        ),
      { "aria-label": `${say("settings.faces")} ${number + 1}` },
    );
  return h(
    "details",
    {},
    h("summary", {}, say("settings.more_rules")),
    h(
      "div.field",
      {},
      h("span", {}, say("settings.faces")),
      h("div.columns", {}, faces.map(faceField)),
    ),
    switchField("rules.claim_one_step_away"),
    switchField("rules.roller_takes_passed_dice"),
    switchField("rules.keep_other_card"),
    numberField("balance.seconds_per_turn", 1, 600),
  );
}

function credits() {
  /** @type {unknown[]} */
  const entries = game().settings.credits;
  const row = (/** @type {unknown} */ _, /** @type {number} */ number) =>
    h(
      "div.source-row",
      { key: number },
      ["what", "who", "licence", "url"].map((name) => textField(`credits.${number}.${name}`)),
      iconButton("bin", `${say("common.remove")}: ${say("settings.source")} ${number + 1}`, () =>
        edit("remove_setting", { address: ["credits", number] }),
      ),
    );
  const add = async () =>
    (await setSetting(`credits.${entries.length}`, { who: "" })) &&
    focusOn(".source-row:last-of-type input");
  return group(
    say("settings.credits"),
    textField("booklet.remark", { rows: 2 }),
    h(
      "details",
      {},
      h("summary", {}, say("settings.sources", { count: entries.length })),
      h("p.muted", {}, say("settings.sources_text")),
      entries.map(row),
      button(say("settings.add_source"), add, { class: "quiet small", icon: "add" }),
    ),
  );
}

async function copyGame() {
  const title = await askName(say("settings.copy"), say("cards.name"), say("start.begin"));
  if (!title) return;
  await allSaved();
  const { name } = await post("start", { way: "copy", source: game().name, title });
  closeDialogs();
  go("cards", name);
}

function realData() {
  return group(
    say("settings.real"),
    h("p.muted", {}, say("settings.real_text")),
    h(
      "div.row",
      {},
      button(say("settings.extract"), () => chooseFiles(enrich, { multiple: true }), {
        icon: "map",
      }),
      button(say("start.online"), () => enrich([]), {
        icon: "globe",
        title: say("start.online_text"),
      }),
    ),
  );
}

/**
 * @param {string} address
 * @param {string} name
 */
async function download(address, name) {
  await saveAs(await request(address), name);
}

function translation() {
  const { code } = translating;
  const codes = [...new Set([...game().settings.languages, ...LANGUAGES])];
  /** @param {File[]} files */
  const takeIn = async (files) => {
    for (const file of await upload(files))
      if (await edit("take_translation", { language: code, upload: file.upload }))
        notify(say("settings.translated"));
  };
  return group(
    say("settings.translate"),
    h("p.muted", {}, say("settings.translate_text")),
    h(
      "div.row.ends",
      {},
      field(
        say("settings.language"),
        select(
          codes.map((each) => [each, languageName(each)]),
          code,
          (chosen) => set(translating, { code: chosen })(),
        ),
      ),
      button(
        say("settings.workbook_out"),
        () => download(inGame("translation.xlsx", { code }), `${game().name} ${code}.xlsx`),
        { icon: "download" },
      ),
      button(say("settings.workbook_in"), () => chooseFiles(takeIn, { accept: ".xlsx,.ods" }), {
        icon: "upload",
      }),
    ),
  );
}

function exports() {
  const { name, folder } = game();
  return group(
    say("settings.files"),
    h("p.muted", {}, say("settings.files_text", { folder })),
    h(
      "div.row",
      {},
      button(say("common.folder"), () => post("reveal", { game: name }), { icon: "folder" }),
      button(say("settings.archive"), () => download(inGame("game.zip"), `${name}.zip`), {
        icon: "download",
      }),
      button(say("settings.geodata"), () => download(inGame("network.gpkg"), `${name}.gpkg`), {
        icon: "download",
      }),
      button(say("settings.copy"), copyGame, { icon: "cards" }),
    ),
  );
}
