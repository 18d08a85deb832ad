import { connection, get } from "../../data/api.js";
import { ANYTHING, onChange } from "../../data/feed.js";
import { copiedTable } from "../../data/following.js";
import { load } from "../../data/loading.js";
import { everything } from "../../data/outbox.js";
import { clubPath, may } from "../../data/session.js";
import { badge, button, disclosure, link, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day, score } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { isOver, ranked, verdict } from "../leading.js";
import { empty, item, list, loaded } from "../parts.js";
import { latestTournaments } from "../tournament/list.js";
import { amountOf, sidesAt } from "../sides.js";

const AT_A_TIME = 24;
const PLAYERS_SHOWN = 10;

const dayAndHands = (table) => `${day(table.played_at)} · ${tn("{count} hand", "{count} hands", table.hands - table.removed_hands)}`;

export function tablesPage({ signal }) {
  const page = (cursor) => get(clubPath("/tables"), { order: "played", in_tournament: false, limit: AT_A_TIME, cursor });
  const tables = load(() => page());
  const tournaments = latestTournaments(signal);
  const withdrawn = may("recorder") && withdrawnTables();
  // Only the first page: whoever has gone further back is not waiting for news.
  onChange(ANYTHING, () => !(tables.value?.items.length > AT_A_TIME) && tables.reload(), signal);
  async function more() {
    const next = await page(tables.value.cursor);
    tables.value = { ...next, items: [...tables.value.items, ...next.items] };
  }
  const listing = ({ items, cursor }) => [
    items.length ? h(".tiles", items.map(tile)) : empty(tournaments() ? t("No tables outside a tournament.") : t("No tables yet. A table is one sitting of one game.")),
    cursor && button(t("Show earlier tables"), more, { kind: "quiet" }),
  ];
  return () => [
    unsentNotices(),
    tournaments(),
    h(
      ".page-head",
      h("h2", t("Tables")),
      may("recorder") &&
        h(".row", link(t("New tournament"), "#/new-tournament"), link(t("New table"), "#/new", { kind: "primary", icon: "plus" })),
    ),
    connection.offline && wayBack(),
    loaded(tables, listing),
    withdrawn && withdrawn(),
  ];
}

export function wayBack() {
  const table = copiedTable();
  return table && link(t("Back to {table}", { table: table.label }), `#/tables/${table.id}`, { kind: "primary wide", icon: "cards" });
}

export function unsentNotices() {
  const tables = new Set(everything().flatMap((entry) => (entry.state === "done" ? [] : entry.table)));
  return [...tables].map((id) =>
    notice(
      "warn",
      h(
        "p",
        t("This phone holds entries that the server has not taken."),
        " ",
        h("a", { href: `#/tables/${id}` }, t("Open their table")),
      ),
    ),
  );
}

/** Out of the way, for whoever withdrew the wrong one. */
function withdrawnTables() {
  const tables = load(() => get(clubPath("/tables"), { withdrawn: true, limit: 4 * AT_A_TIME }));
  const row = (table) =>
    item({
      title: table.label,
      detail: dayAndHands(table),
      href: `#/tables/${table.id}/scores`,
    });
  return () => tables.value?.items.length > 0 && disclosure(t("Withdrawn tables"), list(tables.value.items.map(row)));
}

// An imported evening is over, though it is left open for its sheet to grow.
const standing = (table) => (table.imported ? badge(t("Imported")) : !isOver(table) && badge(t("In play"), "good"));

export function tile(table) {
  const totals = sidesAt(table, Object.keys(table.balances)).map((side) => [side.name, amountOf(table.balances, side)]);
  const balances = ranked({ ...table, balances: Object.fromEntries(totals) });
  const ahead = verdict({ ...table, closed: table.closed || table.imported });
  const unshown = balances.length - PLAYERS_SHOWN;
  return h(
    "a.tile.panel",
    { href: `#/tables/${table.id}`, key: table.id },
    h(".tile-head", h("h3.clip", table.label), standing(table)),
    table.tournament && h("p.hint", table.tournament.name, " · ", t("Round {round}, table {number}", table.tournament)),
    h(
      "p.hint",
      dayAndHands(table),
      unshown > 0 && [" · ", tn("{count} player", "{count} players", balances.length)],
    ),
    ahead && h("p.verdict", ahead),
    h(
      "dl.totals",
      { class: { "low-wins": table.low_wins } },
      balances
        .slice(0, PLAYERS_SHOWN)
        .map(([name, total]) => h("div", h("dt.clip", name), h("dd", score(total)))),
    ),
  );
}
