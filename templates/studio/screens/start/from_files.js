/** A new game from a timetable, a map extract, tables, or lines that are typed in. */

import { focusOn, h } from "../../core/dom.js";
import { post } from "../../core/server.js";
import { go, update } from "../../core/store.js";
import { language, languageName, say } from "../../core/words.js";
import { button, checkbox, choice, field, iconButton, select } from "../../parts/controls.js";
import { closeDialogs, openDialog, sheet } from "../../parts/dialogs.js";
import { chooseFiles, dropTarget } from "../../parts/files.js";
import { findingList } from "../../parts/findings.js";
import { icon } from "../../parts/icons.js";
import { upload } from "../../parts/work.js";
import { makeGame } from "./making.js";

/** @import { Finding, Upload } from "../../core/types.js" */

/** @typedef {{name: string, mode: string, stops: string}} Line */

const ROLES = ["timetable", "osm", "routes", "stations", "places", "heights", ""];
const NETWORKS = ["timetable", "osm", "routes"];
const MODES = ["express", "local", "bus"];
const SOURCES = {
  timetables: "https://mobilitydatabase.org/",
  extracts: "https://download.geofabrik.de/",
};

const emptyForm = () => ({
  way: "files",
  title: "",
  style: "",
  board: "",
  online: false,
  region: "",
  size: "",
  printed: "",
  crs: "",
  keepsColours: false,
  /** @type {Upload[]} */
  files: [],
  /** @type {Line[]} */
  lines: MODES.map((mode) => ({ name: "", mode, stops: "" })),
  /** @type {Finding[]} */
  refusal: [],
});

let form = emptyForm();

/** @param {Partial<typeof form>} values */
function change(values) {
  Object.assign(form, values);
  update();
}

/** @param {File[]} files */
export async function askForFiles(files) {
  form = emptyForm();
  openDialog(view, { kind: "wide" });
  if (files.length) await add(files);
}

/** @param {File[]} files */
async function add(files) {
  const uploads = await upload(files, true);
  const archive = uploads.find(({ role }) => role === "game");
  if (archive) {
    closeDialogs();
    return go("cards", (await post("start", { way: "archive", upload: archive.upload })).name);
  }
  const fresh = uploads.map((file) => (ROLES.includes(file.role) ? file : { ...file, role: "" }));
  const kept = form.files.filter(({ name }) => !fresh.some((file) => file.name === name));
  change({ files: [...kept, ...fresh], refusal: [] });
}

const typedLines = () =>
  form.way === "lines" ? form.lines.filter(({ stops }) => stops.trim()) : [];

/**
 * Typed lines travel as a table, whose name and row numbers the author has never seen.
 * @param {Finding} finding
 * @returns {Finding}
 */
function asTyped(finding) {
  if (form.way !== "lines" || !finding.file?.endsWith(`${say("start.typed")}.csv`)) return finding;
  const message = finding.message.replace(/ \((line|Zeile) \d+\)|(?<=\()(line|Zeile) \d+; /g, "");
  return { ...finding, message, file: "", line: 0 };
}

async function submit() {
  let { files } = form;
  if (form.way === "lines") {
    const quoted = (/** @type {string} */ cell) => `"${cell.replaceAll('"', '""')}"`;
    const rows = typedLines().map(({ name, mode, stops }) =>
      [name, mode, stops].map(quoted).join(),
    );
    const table = new File([["name,mode,stops", ...rows].join("\n")], `${say("start.typed")}.csv`);
    const [routes] = await upload([table]);
    files = [...files.filter(({ role }) => role !== "routes"), { ...routes, role: "routes" }];
  }
  const fallback = form.files[0]?.name.replace(/(-latest)?\..*/, "") || say("start.untitled");
  const refusal = await makeGame("import", { ...form, files, fallback });
  change({ refusal: refusal.map(asTyped) });
  if (form.refusal.length) focusOn("dialog .refusal");
}

/** @param {() => void} close */
function view(close) {
  const hasNetwork = form.files.some(({ role }) => NETWORKS.includes(role));
  const disabled = form.way === "lines" ? !typedLines().length : !hasNetwork;
  /** @param {"style" | "board"} name @param {string[]} values */
  const option = (name, values) =>
    field(
      say(`start.${name}`),
      select(
        values.map((value) => [value, say(`start.${name}_${value || "auto"}`)]),
        form[name],
        (value) => change({ [name]: value }),
      ),
    );
  return h(
    "div",
    dropTarget(add),
    sheet(
      { title: say("start.files"), close, submit, action: say("start.make"), disabled },
      choice(
        say("start.files"),
        ["files", "lines"].map((way) => [way, say(`start.way_${way}`)]),
        form.way,
        (way) => change({ way }),
      ),
      form.way === "lines" ? lineTable() : dropZone(),
      form.files.length > 0 && h("ul.uploads", {}, form.files.map(uploadRow)),
      form.way === "files" &&
        form.files.length > 0 &&
        disabled &&
        h("p.caution", {}, say("start.no_network")),
      h(
        "div.columns",
        {},
        field(
          say("start.region_name"),
          h("input", {
            maxlength: 50,
            placeholder: say("start.region_example"),
            input: ({ target }) => change({ title: target.value.trim() }),
          }),
        ),
        option("style", ["", "geographic", "schematic"]),
        option("board", ["", "a3", "a2", "a1"]),
      ),
      checkbox(
        say("start.online"),
        form.online,
        (online) => change({ online }),
        say("start.online_text"),
      ),
      moreOptions(),
      h(
        "div.refusal",
        { tabindex: -1, hidden: !form.refusal.length },
        findingList(form.refusal, false),
      ),
    ),
  );
}

function moreOptions() {
  /** @param {"region" | "size" | "crs"} name @param {import("../../core/dom.js").Attributes} attributes */
  const input = (name, attributes) =>
    field(
      say(`start.${name}`),
      h("input", { ...attributes, input: ({ target }) => change({ [name]: target.value }) }),
    );
  const automatic = say("start.board_auto");
  return h(
    "details",
    {},
    h("summary", {}, say("start.more")),
    h(
      "div.columns",
      {},
      input("region", { placeholder: say("start.region_help") }),
      input("size", { type: "number", min: 8, max: 2000, placeholder: automatic }),
      field(
        say("start.printed"),
        select(
          ["de", "en", "it", "fr"].map((code) => [code, languageName(code)]),
          form.printed || language,
          (printed) => change({ printed }),
        ),
      ),
    ),
    form.files.some(({ role }) => ["stations", "places"].includes(role)) &&
      input("crs", { placeholder: "EPSG:31287" }),
    checkbox(say("start.own_colours"), form.keepsColours, (keepsColours) =>
      change({ keepsColours }),
    ),
  );
}

function dropZone() {
  return h(
    "div.zone",
    {},
    h("p", {}, h("strong", {}, say("start.drop_here"))),
    button(say("common.choose_files"), () => chooseFiles(add, { multiple: true }), {
      icon: "upload",
    }),
    !form.files.length &&
      h(
        "ul.kinds",
        {},
        Object.entries(SOURCES).map(([kind, href]) =>
          h(
            "li",
            {},
            say(`start.${kind}`),
            " ",
            h("a", { href, target: "_blank" }, new URL(href).host),
          ),
        ),
        h("li", {}, say("start.tables")),
      ),
  );
}

/** @param {Upload} file */
function uploadRow(file) {
  const others = form.files.filter((other) => other !== file);
  return h(
    "li",
    { key: file.upload },
    icon("file"),
    h("span", {}, file.name),
    select(
      ROLES.map((role) => [role, say(`roles.${role || "none"}`)]),
      file.role,
      (role) => ((file.role = role), update()),
      { "aria-label": say("start.role", { name: file.name }) },
    ),
    iconButton("close", say("common.remove"), () => change({ files: others })),
  );
}

function lineTable() {
  /** @param {Line} line @param {number} number */
  const row = (line, number) => {
    const input = (/** @type {"name" | "stops"} */ name) =>
      h("input", {
        key: name,
        value: line[name],
        "aria-label": `${say(`start.line_${name}`)} ${number + 1}`,
        placeholder: number ? "" : say(`start.line_${name}_example`),
        input: ({ target }) => ((line[name] = target.value), update()),
        paste: (event) => pasteLines(event, number),
      });
    return [
      input("name"),
      select(
        MODES.map((mode) => [mode, say(`modes.${mode}`)]),
        line.mode,
        (mode) => (line.mode = mode),
        { "aria-label": `${say("board.colour")} ${number + 1}` },
      ),
      input("stops"),
    ];
  };
  const more = () => change({ lines: [...form.lines, { name: "", mode: "bus", stops: "" }] });
  return h(
    "div.lines",
    {},
    h(
      "div.heads",
      {},
      ["start.line_name", "board.colour", "start.line_stops"].map((key) => h("span", {}, say(key))),
    ),
    form.lines.map((line, number) => h("div", { key: number }, row(line, number))),
    button(say("start.another_line"), more, { class: "quiet small", icon: "add" }),
  );
}

/**
 * Cells from a spreadsheet: a name, perhaps a colour, and the stops in one cell or in many.
 * @param {ClipboardEvent} event
 * @param {number} first
 */
function pasteLines(event, first) {
  const text = event.clipboardData?.getData("text/plain").trim() ?? "";
  if (!/[\t\n]/.test(text)) return;
  event.preventDefault();
  const words = [
    /^(express|schnell|rot|red)/i,
    /^(local|bummel|regional|blau|blue)/i,
    /^(bus|gelb|yellow)/i,
  ];
  const lines = text.split(/\r?\n/).map((row) => {
    const cells = row.split("\t").filter(Boolean);
    const name = cells.length > 1 ? (cells.shift() ?? "") : "";
    const mode = cells.length > 1 && MODES[words.findIndex((word) => word.test(cells[0]))];
    return { name, mode: mode || "bus", stops: cells.slice(mode ? 1 : 0).join(", ") };
  });
  change({ lines: [...form.lines.slice(0, first), ...lines] });
}
