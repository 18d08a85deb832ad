// What fills the room's screen. Past what can be read across a room there are several slides, shown in turn.

import { h } from "../../lib/dom.js";
import { listed, number, signed } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { roundTitle, tableTitle } from "../tournament/following.js";

/** @import { Round, Standing, Tournament } from "../tournament/following.js" */

const MOST_TABLES = 12;
const MOST_NAMES = 48;
const MOST_ROWS = 16;
const ROUNDS_SHOWN = [8, 1, 0];

/**
 * As few lists as will do, and as even.
 * @type {<T>(things: T[], most: number) => T[][]}
 */
function split(things, most) {
  const count = Math.ceil(things.length / most) || 1;
  const each = Math.ceil(things.length / count);
  return Array.from({ length: count }, (_, part) => things.slice(part * each, (part + 1) * each));
}

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** @type {(text: string) => number} */
function ems(text) {
  ruler.font = `100px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(text).width / 100;
}

/**
 * A long name is set smaller, and then on two lines. Cut short, two names may read the same.
 * @type {(text: string) => unknown}
 */
const name = (text) => h("span.name", { style: { "--length": ems(text) } }, text);

/** @type {(round: Round) => unknown[]} */
export function seatingSlides({ tables, byes }) {
  const open = tables.filter((table) => !table.withdrawn);
  const seats = Math.max(1, ...open.map((table) => table.players.length));
  // Two players at a table leave room for more tables.
  const most = Math.min(Math.max(MOST_TABLES, Math.ceil(40 / seats)), Math.ceil(60 / seats));
  return split(open, most).map((shown) => {
    const rows = shown.length > 15 ? 4 : shown.length > 10 ? 3 : shown.length > 3 ? 2 : 1;
    const style = {
      "--columns": Math.ceil(shown.length / rows) || 1,
      "--lines": rows * (seats + 1.6) + (byes.length ? 1 : 0),
    };
    return h(
      "section.seating",
      { "aria-label": t("Seating"), style },
      h(
        ".tables",
        shown.map((table) =>
          h(
            "section",
            { key: table.id, "aria-label": tableTitle(table) },
            h("h2", tableTitle(table)),
            h(
              "ol",
              table.players.map((player) => h("li", name(player))),
            ),
          ),
        ),
      ),
      byes.length > 0 && h("p.byes", t("Not playing this round: {names}.", { names: listed(byes) })),
    );
  });
}

/** @type {(tournament: Tournament) => unknown[]} */
export function standingsSlides({ standings, draws, unit }) {
  // Before any hand all are level, and the screen is the list of who has come.
  const hasBegun = draws.some((round) => round.tables.some((table) => table.hands));
  const rows = hasBegun
    ? standings
    : [...standings].sort((one, other) => one.player.localeCompare(other.player));
  const isSigned = standings.some((row) => row.total < 0) || unit === "chips";
  const figure = isSigned ? signed : number;
  // In ems, as is all that stands beside a name: its rank, its rounds, and its total in bold.
  const widest = Math.max(2, ...standings.map((row) => ems(figure(row.total))));
  return split(rows, MOST_NAMES).map((shown) => {
    const columns = split(shown, MOST_ROWS);
    const rounds = hasBegun ? draws.slice(Math.max(0, draws.length - ROUNDS_SHOWN[columns.length - 1])) : [];
    /** @param {Standing} row */
    const line = (row) =>
      h(
        "tr",
        { key: row.player, class: { leads: hasBegun && row.rank === 1 } },
        h("td.position", hasBegun && row.rank),
        h("th", { scope: "row" }, name(row.player)),
        rounds.map(({ number: round }) =>
          h("td.round", row.tables[round - 1] ? figure(row.rounds[round - 1]) : "–"),
        ),
        h("td.total", hasBegun && figure(row.total)),
      );
    const head = () =>
      rounds.length > 0 &&
      h(
        "thead",
        h(
          "tr",
          h("td"),
          h("td"),
          rounds.map((round) => h("th", { scope: "col" }, roundTitle(round))),
          h("th", { scope: "col" }, t("Total")),
        ),
      );
    const style = {
      "--columns": columns.length,
      "--lines": columns[0].length + (rounds.length ? 1 : 0),
      "--beside": 3 + 1.2 * widest + rounds.length * Math.max(3.4, widest),
    };
    return h(
      "section.standings",
      { "aria-label": hasBegun ? t("Standings") : t("Players"), style },
      columns.map((column) => h("table", head(), h("tbody", column.map(line)))),
    );
  });
}
