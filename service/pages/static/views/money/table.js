import { get } from "../../data/api.js";
import { may, session } from "../../data/session.js";
import { link, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { dateOf, day, number, score, signed, sum } from "../../lib/format.js";
import { accountName } from "../fields.js";
import { columns, list, loaded, panel } from "../parts.js";
import { expensesPanel } from "./expenses.js";
import { signedMoney } from "./amounts.js";
import { isLockedOut, payments, routing, transfers } from "./paying.js";
import { watched } from "./watching.js";

export function settleTablePage(sitting, _, signal) {
  const plan = { through: null };
  const settlement = watched(() => get(`${sitting.path}/settlement`, plan), signal);
  const { reload } = settlement;
  let { version } = sitting.table;

  function view(settled) {
    const { table } = sitting;
    const players = Object.keys(table.balances);
    const about = { table: sitting.id };
    const isLocked = isLockedOut(dateOf(table.played_at));
    const mayRecord = may("recorder") && !isLocked;
    const title = `${table.label}, ${day(table.played_at)}`;
    const toTheClub = h("div", link("The club's Settle", "#/settle", { kind: "small" }));
    return columns(
      panel(
        "Who pays whom",
        settled.open_hand && notice("warn", `Hand ${settled.open_hand} is still in play, and is left out.`),
        transfers(settled, { about, title, mayRecord }, reload),
        settled.shares.some(({ cleared }) => cleared) &&
          notice(null, "What has gone through the club's books is not asked for again here.", toTheClub),
        may("recorder") &&
          isLocked &&
          notice(null, "This table is behind the lock. Record a late payment in the club.", toTheClub),
        (settled.transfers.length > 1 || plan.through) && routing(plan, players, reload),
      ),
      [
        why(settled, table),
        settled.payments.length > 0 && panel("Paid so far", payments(settled.payments, reload)),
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
  const units = (count) => `${signed(count)} ${Math.abs(count) === 1 ? table.unit.slice(0, -1) : table.unit}`;
  const line = (what, amount) => h("div", h("span", what), h("span.score", amount));

  function row({ player, score: scored, margins = {}, points = scored, won, games = 0, owed, ...more }) {
    const against = Object.entries(margins).map(([other, margin]) => `${signed(margin)} against ${other}`);
    const atFaceValue = points - sum(Object.values(margins));
    const parts = [...against, atFaceValue && `${signed(atFaceValue)} outside the hands`].filter(Boolean);
    const how = against.length > 0 ? `: ${parts.join(", ")}` : low_wins ? ", and the lowest wins" : "";
    const forPoints = countsPoints && (rate ? `${units(points)} × ${rate}` : units(points));
    const forTheGame = stake && (games ? `${signed(games)} × ${stake} for the game` : !forPoints && "Nothing for the game");
    const others = [
      [more.cash > 0 ? "Put in, in cash" : "Holds, in cash", more.cash],
      ["Shared expenses", more.expenses],
      [more.paid > 0 ? "Has paid" : "Has been paid", more.paid],
      ["Through the club's books", more.cleared],
    ];
    return h(
      ".sums",
      h("div", h("b", accountName(player)), h("b", score(owed, inUnit(owed)))),
      countsPoints && how && line(`Scored ${number(scored)}${how}`),
      line([forPoints, forTheGame].filter(Boolean).join(", "), inUnit(won)),
      others.filter(([, amount]) => amount).map(([what, amount]) => line(what, inUnit(amount))),
    );
  }
  return panel(
    "Why",
    list(shares.map(row)),
    h(
      "p.hint",
      countsPoints && shares.some(({ margins }) => margins) &&
        (table.teams?.length
          ? "Each settles the difference between the sides with one opponent. "
          : `Hand by hand, each settles the difference with those who were dealt in${low_wins ? ", and the lower score wins" : ""}. `),
      countsPoints &&
        (rate
          ? `Each ${table.unit.slice(0, -1)} is worth ${rate} ${session.club.currency}, applied once to the totals.`
          : "This table is not played for money."),
      stake && ` Each loser pays ${stake} ${session.club.currency} for the game.`,
      pot > 0 && ` The pot of ${number(pot)} is shared out as closing would share it.`,
    ),
  );
}
