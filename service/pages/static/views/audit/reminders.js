// An open dispute, shown where it matters: to the owner who must rule, and beside the debts that it may change.

import { openDisputes } from "../../data/disputes.js";
import { may } from "../../data/session.js";
import { notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { dateOf, day } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { period } from "../period.js";

/** @typedef {import("../../data/disputes.js").Disputed} Disputed */

const MOST_NAMED = 3;

/** @param {Disputed} disputed */
export const spokenHand = ({ label, played_at, hand }) =>
  t("{table}, {day}, hand {hand}", { table: label, day: day(played_at), hand });

/** @param {Disputed} disputed */
export const auditOf = ({ table_id, hand }) => `#/tables/${table_id}/audit/${hand}`;

/** How many wait for this reader's ruling: in the club, or at one table. @param {string} [table] */
export const awaitingRuling = (table) =>
  may("owner") ? openDisputes().filter(({ table_id }) => !table || table_id === table).length : 0;

export function disputesNotice() {
  const all = may("owner") ? openDisputes() : [];
  return (
    all.length > 0 &&
    notice(
      "warn",
      h(
        "b",
        tn(
          "{count} disputed hand waits for a ruling",
          "{count} disputed hands wait for a ruling",
          all.length,
        ),
      ),
      all.slice(0, MOST_NAMED).map((one) => h("a", { href: auditOf(one) }, spokenHand(one))),
      all.length > MOST_NAMED && h("a", { href: "#/audit" }, t("See them all")),
    )
  );
}

/**
 * A debt is a table's, or else the club's for the period that is shown.
 * @type {(debt: { from: string, to: string }, table?: string) => unknown}
 */
export function disputesBehind({ from, to }, table) {
  const days = period();
  /** @param {Disputed} one */
  const counts = ({ table_id, for_money, played_at }) =>
    table
      ? table_id === table
      : for_money && dateOf(played_at) >= days.from && !(days.until && dateOf(played_at) > days.until);
  const all = openDisputes().filter(
    (one) => counts(one) && [from, to].some((party) => Object.hasOwn(one.scores, party)),
  );
  if (!all.length) return null;
  const [first] = all;
  const one = table
    ? t("This may change: hand {hand} is disputed.", first)
    : t("This may change: {hand} is disputed.", { hand: spokenHand(first) });
  const several = tn(
    "This may change: {count} hand is disputed.",
    "This may change: {count} hands are disputed.",
    all.length,
  );
  const [text, href] =
    all.length > 1 ? [several, table ? `#/tables/${table}/audit` : "#/audit"] : [one, auditOf(first)];
  return h("p.hint", h("a", { href }, text));
}
