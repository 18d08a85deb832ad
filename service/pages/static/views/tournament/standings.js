// The standings, with a column for each round, and the organiser's penalties.

import { del, postOnce } from "../../data/api.js";
import { button, numberField, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { number, plural, score } from "../../lib/format.js";
import { confirmed, formSheet } from "../../lib/sheet.js";
import { bound, reasonField } from "../fields.js";
import { grid, item, list, panel, panelWith } from "../parts.js";
import { isOrganiser, mayOpen } from "./following.js";
import { TIE_BREAKS } from "./terms.js";

/** @import { Evening, Standing, Tournament } from "./following.js" */

/** @type {(rank: number, player: string) => unknown} */
export const placed = (rank, player) => h("span.placed", h("span.muted", rank), " ", h("span.clip", player));

/** @type {(evening: Evening) => () => unknown} */
export const standingsPage = (evening) => () => {
  const tournament = evening.value;
  const { standings, draws, penalties } = tournament;
  const has = (/** @type {"credit" | "penalty"} */ part) => standings.some((row) => row[part]);
  const extras = /** @type {const} */ ([
    ["credit", "Missed rounds"],
    ["penalty", "Penalty"],
  ]).filter(([part]) => has(part));
  const rows = standings.map((row) => [
    placed(row.rank, row.player),
    h("b", score(row.total)),
    ...draws.map((_, place) => cell(tournament, row, place)),
    ...extras.map(([part]) => row[part] !== 0 && score(row[part])),
  ]);
  const head = [
    "Player",
    "Total",
    ...draws.map((draw) => h("abbr", { title: `Round ${draw.number}` }, `R${draw.number}`)),
    ...extras.map(([, title]) => title),
  ];
  return [
    panel(
      "Standings",
      grid("Standings by round", head, rows),
      h(
        "p.hint",
        TIE_BREAKS.find(({ value }) => value === tournament.tie_break)?.rule,
        has("credit") && " A missed round counts as that round's average.",
        tournament.pairs && " A pair is ranked by its two totals together.",
      ),
    ),
    (penalties.length > 0 || isOrganiser()) &&
      panelWith(
        "Penalties",
        isOrganiser() && button("Give a penalty", () => penalise(evening), { kind: "quiet small" }),
        penalties.length
          ? list(penalties.map((one) => penalty(evening, one)))
          : h("p.hint", "None has been given."),
      ),
  ];
};

/** @type {(tournament: Tournament, row: Standing, place: number) => unknown} */
function cell({ draws }, row, place) {
  const table = draws[place].tables.find((one) => one.number === row.tables[place]);
  if (!table) return h("span.muted", "–");
  const balance = score(row.rounds[place]);
  return mayOpen(table)
    ? h("a.to-table", { href: `#/tables/${table.id}/scores`, title: `Table ${table.number}` }, balance)
    : balance;
}

/** @type {(evening: Evening, penalty: Tournament["penalties"][number]) => unknown} */
function penalty(evening, { id, player, points, reason }) {
  const amount = plural(points, evening.value.unit.slice(0, -1));
  const lift = () =>
    confirmed("Take back this penalty?", `${player} is let off ${amount}.`, "Take it back", () =>
      del(`${evening.path}/penalties/${id}`).finally(evening.reload),
    );
  return item({
    title: `${player}: ${amount}`,
    detail: reason,
    after: isOrganiser() && button("Take back", lift, { kind: "small" }),
  });
}

/** @param {Evening} evening */
function penalise(evening) {
  const { standings, low_wins } = evening.value;
  const names = standings.map((row) => row.player).sort((one, other) => one.localeCompare(other));
  const form = { player: names[0], points: /** @type {number | null} */ (null), reason: "" };
  const send = postOnce();
  function effect() {
    const total = evening.value.standings.find((row) => row.player === form.player)?.total ?? 0;
    const after = total + (low_wins ? 1 : -1) * (form.points ?? 0);
    return `${form.player} goes from ${number(total)} to ${number(after)}. Nobody gains it, and no money moves.`;
  }
  return formSheet("Give a penalty", {
    fields: () => [
      select({ label: "Player", options: names, ...bound(form, "player") }),
      numberField({ label: "Points against", min: 1, required: true, ...bound(form, "points") }),
      reasonField(form, { required: false }),
      Boolean(form.points) && h("p", { role: "status" }, effect()),
    ],
    label: "Give it",
    submit: () => send(`${evening.path}/penalties`, form).finally(evening.reload),
  });
}
