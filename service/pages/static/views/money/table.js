import { get } from "../../data/api.js";
import { keepFresh, loadFor } from "../../data/loading.js";
import { session } from "../../data/session.js";
import { notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { number, score, signed, words } from "../../lib/format.js";
import { accountName } from "../fields.js";
import { columns, grid, loaded, panel } from "../parts.js";
import { payments, routing, signedMoney, transfers } from "./paying.js";

export function settleTablePage(sitting, _, signal) {
  const plan = { through: null };
  const settlement = loadFor(() => sitting.table.version, () => get(`${sitting.path}/settlement`, plan));
  const reload = () => settlement().reload();
  // A payment from another phone leaves the table's version as it was.
  keepFresh(reload, signal);
  return () =>
    loaded(settlement(), (settled) =>
      columns(
        panel(
          "Who pays whom",
          settled.open_hand && notice("warn", `Hand ${settled.open_hand} is still in play, and is left out.`),
          transfers(settled, { table: sitting.id }, reload),
          (settled.transfers.length > 1 || plan.through) && routing(plan, Object.keys(sitting.table.balances), reload),
        ),
        [why(settled, sitting.table), settled.payments.length > 0 && panel("Paid so far", payments(settled.payments, reload))],
      ),
    );
}

function why({ shares, unit, rate, pot }, table) {
  const amount = (value) => score(value, unit === "money" ? signedMoney(value) : signed(value));
  const parts = [
    unit === "money" && ["Won", "won"],
    shares.some((share) => share.cash) && ["Cash in", "cash"],
    shares.some((share) => share.paid) && ["Paid", "paid"],
  ].filter(Boolean);
  const row = (share) => [accountName(share.player), score(share.score), ...parts.map(([, name]) => amount(share[name])), h("b", amount(share.owed))];
  return panel(
    "Why",
    grid("How each balance comes about", ["Player", words(table.unit), ...parts.map(([title]) => title), "Balance"], shares.map(row)),
    h(
      "p.hint",
      rate ? `Each ${table.unit.slice(0, -1)} is worth ${rate} ${session.club.currency}, applied once to the totals.` : "This table is not played for money.",
      pot > 0 && ` The pot of ${number(pot)} is shared out as closing would share it.`,
    ),
  );
}
