import { get } from "../../data/api.js";
import { clubPath, isLockedOut, may, playerNames, session } from "../../data/session.js";
import { barChart } from "../../lib/charts.js";
import { button, disclosure, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { today } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { accountName } from "../fields.js";
import { columns, empty, item, list, loaded, panel, panelWith, sheetButtons } from "../parts.js";
import { dayWithin, inPeriod, period, periodChoice, seasonOf, spokenDays } from "../period.js";
import { stalePrizesNotice, withStalePrizes } from "../tournament/doubts.js";
import { expensesPanel } from "./expenses.js";
import { signedMoney } from "./amounts.js";
import { pay, payments, routing, settlementOf, transfers } from "./paying.js";
import { myRemittances } from "./remitting.js";
import { zoneOffer } from "./seasons.js";
import { treasury } from "./treasury.js";
import { watched } from "./watching.js";

const AT_A_TIME = 10;
const MOST = 1000;
const LATEST_EVENINGS = 2;

export function settleClubPage({ signal }) {
  const query = { ...period(), through: null };
  let limit = AT_A_TIME;
  const books = watched(async () => {
    const read = (name, asked) => get(clubPath(`/${name}`), asked);
    const [settlement, balances, overall, paid, spent, postings, stale, mine] = await Promise.all([
      settlementOf(clubPath(), query),
      read("balances", query),
      read("balances"),
      read("payments", { limit }),
      read("expenses", { limit }),
      read("postings"),
      read("tournaments", { limit: LATEST_EVENINGS }).then(({ items }) => withStalePrizes(items)),
      myRemittances(),
    ]);
    return { settlement: { ...settlement, overall: overall.balances, mine }, balances, paid, spent, postings, stale };
  }, signal);
  const more = () => books.reload((limit = Math.min(MOST, 5 * limit)));
  const earlier = (label, page) =>
    page.cursor && limit < MOST && button(label, more, { kind: "quiet" });

  function view({ settlement, balances, paid, spent, postings, stale }) {
    // Dated within the period, or else it would not clear the period's balance.
    const about = { dated: dayWithin(query) };
    const isLocked = isLockedOut(about.dated ?? today());
    const mayRecord = may("recorder") && !isLocked;
    const title = [session.club.name, seasonOf(query)?.name ?? spokenDays(query)].filter(Boolean).join(", ");
    const record = () => pay(about, settlement, books.reload);
    return columns(
      [
        panel(
          t("Who pays whom"),
          may("recorder") && isLocked && notice(null, t("This period is locked. Only an owner can add to it.")),
          stale.map(stalePrizesNotice),
          transfers(settlement, { about, title, mayRecord }, books.reload),
          (settlement.transfers.length > 1 || query.through) && routing(query, playerNames(), books.reload),
        ),
        panelWith(
          t("Payments"),
          mayRecord && button(t("Record one"), record, { kind: "quiet small", icon: "plus" }),
          payments(paid.items, books.reload),
          earlier(t("Show earlier payments"), paid),
        ),
        expensesPanel(spent.items, mayRecord ? playerNames() : [], about, books.reload),
        earlier(t("Show earlier expenses"), spent),
      ],
      [owed(balances, query), treasury(postings.items, settlement.overall, books.reload)],
    );
  }
  return () => [
    periodChoice(),
    books.error && loaded(books),
    books.value ? view(books.value) : !books.error && loaded(books),
    zoneOffer(),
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
      href: player && inPeriod(`#/statements/${player.id}`),
    };
  };
  const game = (one) => [
    h("h3", one.unit === "chips" ? t("{label}, in chips", one) : t("{label}, in points", one)),
    barChart(byAmount(one.balances).map(([name, value]) => ({ name, value }))),
  ];
  const rows = byAmount(balances).map(row);
  return panel(
    t("Balances"),
    rows.length
      ? [barChart(rows), h("p.hint", t("Tap a name for the statement behind it."))]
      : empty(from || until ? t("No table has been played for money in this period.") : t("No table has been played for money.")),
    unrated.length > 0 && disclosure(t("Tables not played for money"), unrated.map(game)),
    list([
      item({
        title: t("The club's ledger"),
        after: sheetButtons(t("Ledger"), clubPath("/exports/ledger"), { from, until, plain: true }),
      }),
    ]),
  );
}
