// The standings, with a column for each round, and the organiser's penalties.

import { del, postOnce } from "../../data/api.js";
import { button, numberField, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { number, score } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { confirmed, formSheet } from "../../lib/sheet.js";
import { bound, reasonField } from "../fields.js";
import { grid, item, list, panel, panelWith } from "../parts.js";
import { isOrganiser, mayOpen, roundTitle, tableTitle } from "./following.js";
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
    ["credit", t("Missed rounds")],
    ["penalty", t("Penalty")],
  ]).filter(([part]) => has(part));
  const rows = standings.map((row) => [
    placed(row.rank, row.player),
    h("b", score(row.total)),
    ...draws.map((_, place) => cell(tournament, row, place)),
    ...extras.map(([part]) => row[part] !== 0 && score(row[part])),
  ]);
  const head = [
    t("Player"),
    t("Total"),
    ...draws.map((draw) => h("abbr", { title: roundTitle(draw) }, t("R{number}", { number: draw.number }))),
    ...extras.map(([, title]) => title),
  ];
  return [
    panel(
      t("Standings"),
      grid(t("Standings by round"), head, rows),
      h(
        "p.hint",
        TIE_BREAKS.find(({ value }) => value === tournament.tie_break)?.rule,
        has("credit") && [" ", t("A missed round counts as that round's average.")],
        tournament.pairs && [" ", t("A pair is ranked by its two totals together.")],
      ),
    ),
    (penalties.length > 0 || isOrganiser()) &&
      panelWith(
        t("Penalties"),
        isOrganiser() && button(t("Give a penalty"), () => penalise(evening), { kind: "quiet small" }),
        penalties.length
          ? list(penalties.map((one) => penalty(evening, one)))
          : h("p.hint", t("None has been given.")),
      ),
  ];
};

/** @type {(tournament: Tournament, row: Standing, place: number) => unknown} */
function cell({ draws }, row, place) {
  const table = draws[place].tables.find((one) => one.number === row.tables[place]);
  if (!table) return h("span.muted", "–");
  const balance = score(row.rounds[place]);
  return mayOpen(table)
    ? h("a.to-table", { href: `#/tables/${table.id}/scores`, title: tableTitle(table) }, balance)
    : balance;
}

/** @type {(evening: Evening, penalty: Tournament["penalties"][number]) => unknown} */
function penalty(evening, { id, player, points, reason }) {
  const amount =
    evening.value.unit === "chips"
      ? tn("{count} chip", "{count} chips", points)
      : tn("{count} point", "{count} points", points);
  const lift = () =>
    confirmed(
      t("Take back this penalty?"),
      t("{player} is let off {amount}.", { player, amount }),
      t("Take it back"),
      () => del(`${evening.path}/penalties/${id}`).finally(evening.reload),
    );
  return item({
    title: t("{player}: {amount}", { player, amount }),
    detail: reason,
    after: isOrganiser() && button(t("Take back"), lift, { kind: "small" }),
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
    return t("{player} goes from {before} to {after}. Nobody gains it, and no money moves.", {
      player: form.player,
      before: number(total),
      after: number(after),
    });
  }
  return formSheet(t("Give a penalty"), {
    fields: () => [
      select({ label: t("Player"), options: names, ...bound(form, "player") }),
      numberField({ label: t("Points against"), min: 1, required: true, ...bound(form, "points") }),
      reasonField(form, { required: false }),
      (form.points ?? 0) > 0 && h("p", { role: "status" }, effect()),
    ],
    label: t("Give it"),
    submit: () => send(`${evening.path}/penalties`, form).finally(evening.reload),
  });
}
