import { get } from "../../data/api.js";
import { clubPath, isLockedOut, may } from "../../data/session.js";
import { link, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { dateOf, day, number, score, signed, sum } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { accountName } from "../fields.js";
import { columns, list, loaded, own, panel } from "../parts.js";
import { expensesPanel } from "./expenses.js";
import { price, signedMoney, signedUnits } from "./amounts.js";
import { payments, routing, settlementOf, transfers } from "./paying.js";
import { myRemittances } from "./remitting.js";
import { watched } from "./watching.js";

/** Whether some of the table's debts have gone into the club's books, where its players are not yet square. */
async function goesOnInTheClub({ shares }) {
  if (!shares.some(({ cleared }) => cleared)) return false;
  const { balances } = await get(clubPath("/balances"));
  return shares.some(({ player }) => own(balances, player));
}

export function settleTablePage(sitting, _, signal) {
  const plan = { through: null };
  const settlement = watched(async () => {
    const [settled, mine] = await Promise.all([settlementOf(sitting.path, plan), myRemittances()]);
    return { ...settled, mine, isInTheClub: await goesOnInTheClub(settled) };
  }, signal);
  const { reload } = settlement;
  let { version } = sitting.table;

  function view(settled) {
    const { table } = sitting;
    const players = Object.keys(table.balances);
    const about = { table: sitting.id };
    const isLocked = isLockedOut(dateOf(table.played_at));
    const mayRecord = may("recorder") && !isLocked;
    const title = `${table.label}, ${day(table.played_at)}`;
    const toTheClub = h("div", link(t("The club's Settle"), "#/settle", { kind: "small" }));
    return columns(
      panel(
        t("Who pays whom"),
        settled.open_hand && notice("warn", t("Hand {hand} is still in play, and is left out.", { hand: settled.open_hand })),
        settled.isInTheClub &&
          notice("warn", t("Players here have been settling through the club, where more is still owed. Go by its list."), toTheClub),
        transfers(settled, { about, title, mayRecord }, reload),
        may("recorder") &&
          isLocked &&
          notice(null, t("This table is behind the lock. Record a late payment in the club."), toTheClub),
        (settled.transfers.length > 1 || plan.through) && routing(plan, players, reload),
      ),
      [
        why(settled, table),
        settled.payments.length > 0 && panel(t("Paid so far"), payments(settled.payments, reload)),
        expensesPanel(settled.expenses, mayRecord && settled.rate ? players : [], about, reload),
      ],
    );
  }
  return () => {
    if (version !== sitting.table.version) reload((version = sitting.table.version));
    return loaded(settlement, view);
  };
}

/** Each amount, over the lines that add up to it. */
function why({ shares, unit, rate, stake, pot, low_wins }, table) {
  const countsPoints = !stake || Number(rate) > 0;
  const inUnit = unit === "money" ? signedMoney : signed;
  const units = (count) => signedUnits(count, table.unit);
  const line = (what, amount) => h("div", h("span", what), h("span.score", amount));

  function row({ player, score: scored, margins = {}, points = scored, won, games = 0, owed, ...more }) {
    const against = Object.entries(margins).map(([other, margin]) => t("{margin} against {other}", { margin: signed(margin), other }));
    const atFaceValue = points - sum(Object.values(margins));
    const parts = [...against, atFaceValue && t("{points} outside the hands", { points: signed(atFaceValue) })].filter(Boolean);
    const how = against.length > 0
      ? t("Scored {score}: {parts}", { score: number(scored), parts: parts.join(", ") })
      : low_wins && t("Scored {score}, and the lowest wins", { score: number(scored) });
    const forPoints = countsPoints && (rate ? `${units(points)} × ${price(rate)}` : units(points));
    const forTheGame = stake && (games ? t("{games} × {stake} for the game", { games: signed(games), stake: price(stake) }) : !forPoints && t("Nothing for the game"));
    const others = [
      [more.cash > 0 ? t("Put in, in cash") : t("Holds, in cash"), more.cash],
      [t("Shared expenses"), more.expenses],
      [more.paid > 0 ? t("Has paid") : t("Has been paid"), more.paid],
      [t("Through the club's books"), more.cleared],
    ];
    return h(
      ".sums",
      h("div", h("b", accountName(player)), h("b", score(owed, inUnit(owed)))),
      countsPoints && how && line(how),
      line([forPoints, forTheGame].filter(Boolean).join(", "), inUnit(won)),
      others.filter(([, amount]) => amount).map(([what, amount]) => line(what, inUnit(amount))),
    );
  }
  const byMargins = table.teams?.length
    ? t("Each settles the difference between the sides with one opponent.")
    : low_wins
      ? t("Hand by hand, each settles the difference with those who were dealt in, and the lower score wins.")
      : t("Hand by hand, each settles the difference with those who were dealt in.");
  const atTheRate = table.unit === "chips"
    ? t("Each chip is worth {rate}, applied once to the totals.", { rate: price(rate) })
    : t("Each point is worth {rate}, applied once to the totals.", { rate: price(rate) });
  const terms = [
    countsPoints && shares.some(({ margins }) => margins) && byMargins,
    countsPoints && (rate ? atTheRate : t("This table is not played for money.")),
    stake && t("Each loser pays {stake} for the game.", { stake: price(stake) }),
    pot > 0 && t("The pot of {pot} is shared out as closing would share it.", { pot: number(pot) }),
  ];
  return panel(t("Why"), list(shares.map(row)), h("p.hint", terms.filter(Boolean).join(" ")));
}
