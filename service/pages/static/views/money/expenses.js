// What one has paid for several, such as the food.

import { postOnce } from "../../data/api.js";
import { clubPath } from "../../data/session.js";
import { button, choice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed } from "../../lib/format.js";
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
      `${accountName(one.paid_by)} paid for ${listed(Object.keys(one.shares))}`,
      "expenses",
      onChange,
    );
  const add = () => newExpense(players, about, onChange);
  return panelWith(
    "Shared expenses",
    players.length > 0 &&
      button("Add", add, { kind: "quiet small", icon: "plus", "aria-label": "Add an expense" }),
    all.length ? list(all.map(row)) : h("p.hint", "The food or the room, shared out in this settlement."),
  );
}

/** @type {(players: string[], about: About, onChange: () => unknown) => unknown} */
function newExpense(players, about, onChange) {
  const form = { paid_by: "", amount: null, among: about.table ? players : [], reason: "", ...about };
  const send = postOnce();
  function each() {
    const share = (form.amount ?? 0) / form.among.length;
    const amounts = new Set([Math.floor(share), Math.ceil(share)].map((amount) => inUnit(amount)));
    return `That is ${[...amounts].join(" or ")} each.`;
  }
  return formSheet("A shared expense", {
    fields: () => [
      reasonField(form, { label: "What for", placeholder: "Pizza", required: false }),
      amountField(form),
      playerField("Who paid", players, form, "paid_by"),
      choice({ label: "Who shares it", options: players, many: true, ...bound(form, "among") }),
      Boolean(form.amount && form.among.length) && h("p", { role: "status" }, each()),
    ],
    label: "Share it out",
    ready: () => form.paid_by && form.among.length > 0,
    submit: () => send(clubPath("/expenses"), form).then(onChange),
  });
}
