import { get } from "../../data/api.js";
import { keepFresh, load } from "../../data/loading.js";
import { clubPath, may, playerNames, session } from "../../data/session.js";
import { barChart } from "../../lib/charts.js";
import { button, disclosure } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { accountName, periodFields } from "../fields.js";
import { columns, empty, item, list, loaded, panel, panelWith, sheetButtons } from "../parts.js";
import { pay, payments, routing, signedMoney, transfers } from "./paying.js";
import { treasury } from "./treasury.js";

const AT_A_TIME = 10;
const MOST = 1000;

export function settleClubPage({ signal }) {
  const query = { from: "", until: "", through: null };
  let limit = AT_A_TIME;
  const books = load(async () => {
    const read = (name, asked) => get(clubPath(`/${name}`), asked);
    const [settlement, balances, paid, postings] = await Promise.all([
      read("settlement", query),
      read("balances", query),
      read("payments", { limit }),
      read("postings"),
    ]);
    return { settlement, balances, paid, postings };
  });
  keepFresh(books.reload, signal, 10_000);
  const more = () => books.reload((limit = Math.min(MOST, 5 * limit)));
  // Dated within the period, or else it would not clear the period's balance.
  const about = () =>
    query.until ? { dated: query.until } : query.from > new Date().toISOString() ? { dated: query.from } : {};

  const view = ({ settlement, balances, paid, postings }) =>
    columns(
      [
        panel(
          "Who pays whom",
          transfers(settlement, about(), books.reload),
          disclosure(
            "Plan and period",
            routing(query, playerNames(), books.reload),
            periodFields(query, books.reload),
          ),
        ),
        panelWith(
          "Payments",
          may("recorder") &&
            button("Record one", () => pay({}, "money", books.reload), { kind: "quiet small", icon: "plus" }),
          payments(paid.items, books.reload),
          paid.cursor && limit < MOST && button("Show earlier payments", more, { kind: "quiet" }),
        ),
      ],
      [owed(balances, query), treasury(postings.items, books.reload)],
    );
  // A period that is half typed is refused, and its fields must stay to be finished.
  return () => [
    books.error && loaded(books),
    books.value ? view(books.value) : !books.error && loaded(books),
  ];
}

const byAmount = (balances) => Object.entries(balances).sort(([, one], [, other]) => other - one);

function owed({ balances, unrated }, { from, until }) {
  const row = ([name, value]) => {
    const player = session.players.find((one) => one.name === name);
    return {
      name: accountName(name),
      value,
      text: signedMoney(value),
      href: player && `#/statements/${player.id}`,
    };
  };
  const game = (one) => [
    h("h3", `${one.label}, in ${one.unit}`),
    barChart(byAmount(one.balances).map(([name, value]) => ({ name, value }))),
  ];
  const rows = byAmount(balances).map(row);
  return panel(
    "Balances",
    rows.length
      ? [barChart(rows), h("p.hint", "Tap a name for the statement behind it.")]
      : empty("No table has been played for money."),
    unrated.length > 0 && disclosure("Tables not played for money", unrated.map(game)),
    list([
      item({
        title: "The club's ledger",
        after: sheetButtons("Ledger", clubPath("/exports/ledger"), { from, until }),
      }),
    ]),
  );
}
