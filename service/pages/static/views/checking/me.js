// A player's own page: what has changed, tonight's table, what they owe, and their rank.

import { connection, get } from "../../data/api.js";
import { ANYTHING, onChange } from "../../data/feed.js";
import { load, pause } from "../../data/loading.js";
import { keepReceipt } from "../../data/receipts.js";
import { clubPath, session } from "../../data/session.js";
import { button, disclosure, link } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { number, score, today } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { tile, unsentNotices, wayBack } from "../club/tables.js";
import { inUnit } from "../money/amounts.js";
import { changePayee } from "../money/payees.js";
import { dueList, settlementOf } from "../money/paying.js";
import { answeredList, myRemittances, waitingList } from "../money/remitting.js";
import { columns, empty, item, list, loaded, own, panel, panelWith } from "../parts.js";
import { newsPanel } from "./news.js";
import { receiptsRow } from "./receipts.js";

const AN_EVENING = 18 * 60 * 60 * 1000;
const MOST_TABLES = 4;
// Every card that is played anywhere in the club is a change, and a leaderboard is not small.
const EVERY_FOR_RANKS = 15_000;
const WHILE_COUNTING = 2000;

/** @param {{ signal: AbortSignal }} page */
export function myPage({ signal }) {
  const id = session.me.player_id;
  /** @type {(read: () => Promise<unknown>, every?: number) => any} */
  function followed(read, every) {
    const loading = load(read);
    onChange(ANYTHING, loading.reload, signal, { every });
    return loading;
  }
  const news = followed(() => get(`/players/${id}/news`));
  const tables = followed(() =>
    get(clubPath("/tables"), { player: id, order: "played", limit: MOST_TABLES }),
  );
  const books = followed(async () => {
    const [settlement, mine] = await Promise.all([settlementOf(clubPath()), myRemittances()]);
    return { settlement, mine };
  });
  const season = session.seasons.find(
    (/** @type {any} */ { from, until }) => from <= today() && today() <= until,
  );
  const ranks = followed(async () => {
    const stats = await get(clubPath("/stats"), { player: id, from: season?.from, until: season?.until });
    // The workers' catching up is no event.
    if (!stats.freshness.current) pause(WHILE_COUNTING).then(() => signal.aborted || ranks.reload());
    return stats.boards;
  }, EVERY_FOR_RANKS);
  const changes = newsPanel(id, news);
  /** @type {Set<string>} */
  const receipted = new Set();

  /** @param {{ items: any[] }} page */
  function latestTables({ items }) {
    const tonight = items.filter(
      ({ played_at }) => Math.abs(Date.now() - Date.parse(played_at)) < AN_EVENING,
    );
    const shown = tonight.length ? tonight : items.slice(0, 1);
    for (const table of shown) {
      const stage = JSON.stringify([table.id, table.closed ? table.version : table.balances]);
      if (!receipted.has(stage)) keepReceipt({ ...table, club_id: session.club.id });
      receipted.add(stage);
    }
    const title = tonight.length ? t("Tonight") : t("Your last table");
    return shown.length > 0 && h("section.stack", { "aria-label": title }, h("h2", title), shown.map(tile));
  }

  const onPaying = () => Promise.all([books.reload(), news.reload()]);
  /** @param {{ to: string }} remittance */
  const isForMe = ({ to }) => to === session.me.player;
  return () => [
    unsentNotices(),
    waitingList(books.value?.settlement.remittances.filter(isForMe) ?? [], onPaying),
    connection.offline && wayBack(),
    columns(
      [changes(), loaded(tables, latestTables)],
      [
        loaded(books, (/** @type {any} */ value) => moneyPanel(value, onPaying)),
        panel(
          season ? t("Your rank in {season}", { season: season.name }) : t("Your rank"),
          loaded(ranks, rankList),
        ),
        h("section.panel", receiptsRow()),
      ],
    ),
  ];
}

/** @type {(books: { settlement: any, mine: any[] }, onChange: () => unknown) => unknown} */
function moneyPanel({ settlement, mine }, onChange) {
  const { player: name, player_id: id } = session.me;
  const isMine = (/** @type {{ from: string, to: string }} */ { from, to }) => from === name || to === name;
  const balance = own(settlement.balances, name) ?? 0;
  const due = settlement.transfers.filter(isMine);
  const answers = mine.filter(({ to, status }) => to === name && ["confirmed", "declined"].includes(status));
  const amount = inUnit(Math.abs(balance));
  const standing = balance > 0 ? t("You are owed {amount}", { amount }) : t("You owe {amount}", { amount });
  return panelWith(
    t("Your money"),
    link(t("Statement"), `#/statements/${id}`, { kind: "quiet small" }),
    h("p.balance", score(balance, balance ? standing : t("You are square"))),
    waitingList(
      settlement.remittances.filter((/** @type {{ from: string }} */ { from }) => from === name),
      onChange,
    ),
    due.length > 0 && dueList(due, settlement, { about: {}, mayRecord: false }, onChange),
    answers.length > 0 && disclosure(t("Earlier payments to you"), answeredList(answers, onChange)),
    h(
      "div",
      button(t("How I like to be paid"), () => changePayee({ id, name, anonymised: false }).then(onChange), {
        kind: "quiet small",
        icon: "edit",
      }),
    ),
  );
}

/** @param {any[]} boards */
function rankList(boards) {
  if (!boards.length) return empty(t("No hands yet."));
  /** @param {any} board */
  const row = ({ label, unit, low_wins, players: [{ rank, total, hands, player_id }] }) =>
    item({
      before: h("b.rank", t("#{rank}", { rank: number(rank) })),
      title: label,
      detail:
        unit === "chips"
          ? tn("In chips, over one hand", "In chips, over {count} hands", hands)
          : tn("In points, over one hand", "In points, over {count} hands", hands),
      after: h("b", { class: { "low-wins": low_wins } }, score(total)),
      href: `#/players/${player_id}`,
    });
  return list(boards.map(row));
}
