import { get } from "../../data/api.js";
import { keepFresh, loadFor } from "../../data/loading.js";
import { session } from "../../data/session.js";
import { notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { number, score, signed } from "../../lib/format.js";
import { accountName } from "../fields.js";
import { columns, item, list, loaded, panel } from "../parts.js";
import { inUnit, payments, routing, signedMoney, transfers } from "./paying.js";

export function settleTablePage(sitting, _, signal) {
  const plan = { through: null };
  const settlement = loadFor(
    () => sitting.table.version,
    () => get(`${sitting.path}/settlement`, plan),
  );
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
          (settled.transfers.length > 1 || plan.through) &&
            routing(plan, Object.keys(sitting.table.balances), reload),
        ),
        [
          why(settled, sitting.table),
          settled.payments.length > 0 && panel("Paid so far", payments(settled.payments, reload)),
        ],
      ),
    );
}

function why({ shares, unit, rate, pot }, table) {
  const amount = (value) => score(value, unit === "money" ? signedMoney(value) : signed(value));
  const size = (value) => inUnit(Math.abs(value), unit);
  const story = ({ score: scored, won, cash, paid }) => [
    `${signed(scored)} in ${table.unit}${unit === "money" ? `, worth ${signedMoney(won)}` : ""}`,
    cash && (cash > 0 ? `put in ${size(cash)} in cash` : `holds ${size(cash)} in cash`),
    paid && (paid > 0 ? `has paid ${size(paid)}` : `has been paid ${size(paid)}`),
  ];
  const row = (share) =>
    item({
      title: accountName(share.player),
      detail: story(share).filter(Boolean).join("; "),
      after: h("b", amount(share.owed)),
    });
  return panel(
    "Why",
    list(shares.map(row)),
    h(
      "p.hint",
      rate
        ? `Each ${table.unit.slice(0, -1)} is worth ${rate} ${session.club.currency}, applied once to the totals.`
        : "This table is not played for money.",
      pot > 0 && ` The pot of ${number(pot)} is shared out as closing would share it.`,
    ),
  );
}
