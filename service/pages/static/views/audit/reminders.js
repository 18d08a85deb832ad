// An open dispute, shown where it matters: to the owner who must rule, and beside the debts that it may change.

import { openDisputes } from "../../data/disputes.js";
import { may } from "../../data/session.js";
import { notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { dateOf, day, plural } from "../../lib/format.js";
import { period } from "../period.js";

/** @typedef {import("../../data/disputes.js").Disputed} Disputed */

const MOST_NAMED = 3;

/** @param {Disputed} disputed */
export const spokenHand = ({ label, played_at, hand }) => `${label}, ${day(played_at)}, hand ${hand}`;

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
      h("b", plural(all.length, "disputed hand waits for a ruling", "disputed hands wait for a ruling")),
      all.slice(0, MOST_NAMED).map((one) => h("a", { href: auditOf(one) }, spokenHand(one))),
      all.length > MOST_NAMED && h("a", { href: "#/audit" }, "See them all"),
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
  const [text, href] =
    all.length > 1
      ? [`This may change: ${all.length} hands are disputed.`, table ? `#/tables/${table}/audit` : "#/audit"]
      : [`This may change: ${table ? `hand ${first.hand}` : spokenHand(first)} is disputed.`, auditOf(first)];
  return h("p.hint", h("a", { href }, text));
}
