import { barChart } from "../../lib/charts.js";
import { badge, disclosure, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day, listed, plural, words } from "../../lib/format.js";
import { item, list } from "../parts.js";

const MOST_LISTED = 200;

export const addsSomething = (table) => !["known", "skipped"].includes(table.status);

/** A preview, or a finished import. */
export function importReport({ tables, new_players, totals, notes }) {
  const total = ({ label, unit, hands, balances }) => [
    h("h3", `${label}: ${plural(hands, "hand")}, in ${unit}`),
    barChart(Object.entries(balances).map(([name, value]) => ({ name, value }))),
  ];
  const row = (table) =>
    item({
      title: table.label,
      detail: [table.played_at && day(table.played_at), plural(table.hands, "hand")]
        .filter(Boolean)
        .join(" · "),
      after: badge(words(table.status), addsSomething(table) ? "good" : null),
      href: table.id && `#/tables/${table.id}/scores`,
    });
  return [
    totals.map(total),
    new_players.length > 0 && notice("warn", h("p", h("b", "New to the club: "), listed(new_players))),
    disclosure(plural(tables.length, "table"), list(tables.slice(0, MOST_LISTED).map(row))),
    notes.length > 0 &&
      disclosure(
        "What was passed over",
        h(
          "ul.story",
          notes.map((note) => h("li", note)),
        ),
      ),
  ];
}
