// What one has paid for several, such as the food.

import { postOnce } from "../../data/api.js";
import { clubPath } from "../../data/session.js";
import { button, choice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { formSheet } from "../../lib/sheet.js";
import { accountName, bound, playerField, reasonField } from "../fields.js";
import { list, panelWith } from "../parts.js";
import { amountField, inUnit } from "./amounts.js";
import { entry } from "./paying.js";

/**
 * @typedef {{ paid_by: string, shares: Record<string, number> }} Expense
 * @typedef {{ table?: string, dated?: string }} About
 */

/**
 * `players` may pay and share, and are none if this phone may add nothing.
 * @type {(all: Expense[], players: string[], about: About, onChange: () => unknown) => unknown}
 */
export function expensesPanel(all, players, about, onChange) {
  if (!all.length && !players.length) return null;
  /** @param {Expense} one */
  const row = (one) =>
    entry(
      one,
      t("{payer} paid for {players}", {
        payer: accountName(one.paid_by),
        players: listed(Object.keys(one.shares)),
      }),
      "expenses",
      onChange,
    );
  const add = () => newExpense(players, about, onChange);
  return panelWith(
    t("Shared expenses"),
    players.length > 0 &&
      button(t("Add"), add, { kind: "quiet small", icon: "plus", "aria-label": t("Add an expense") }),
    all.length ? list(all.map(row)) : h("p.hint", t("The food or the room, shared out in this settlement.")),
  );
}

/** @type {(players: string[], about: About, onChange: () => unknown) => unknown} */
function newExpense(players, about, onChange) {
  const form = { paid_by: "", amount: null, among: about.table ? players : [], reason: "", ...about };
  const send = postOnce();
  function each() {
    const share = (form.amount ?? 0) / form.among.length;
    const [amount, more] = [inUnit(Math.floor(share)), inUnit(Math.ceil(share))];
    return amount === more
      ? t("That is {amount} each.", { amount })
      : t("That is {amount} or {more} each.", { amount, more });
  }
  return formSheet(t("A shared expense"), {
    fields: () => [
      reasonField(form, { label: t("What for"), placeholder: t("Pizza"), required: false }),
      amountField(form),
      playerField(t("Who paid"), players, form, "paid_by"),
      choice({ label: t("Who shares it"), options: players, many: true, ...bound(form, "among") }),
      Boolean(form.amount && form.among.length) && h("p", { role: "status" }, each()),
    ],
    label: t("Share it out"),
    ready: () => form.paid_by && form.among.length > 0,
    submit: () => send(clubPath("/expenses"), form).then(onChange),
  });
}
