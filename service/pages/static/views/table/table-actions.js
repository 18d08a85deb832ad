// Forms for the actions that every table takes. Each starts from an action, whole or partial, and
// resolves to a list of actions, or to null if it is dismissed.

import { playerNames } from "../../data/session.js";
import { forfeits } from "../../games/banking/parts.js";
import { choice, notice, numberField, select, textField, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { number, signed } from "../../lib/format.js";
import { formSheet } from "../../lib/sheet.js";
import { addsUp, amountsField, bound, given, playerField, reasonField } from "../fields.js";
import { own } from "../parts.js";
import { member } from "../seating.js";

export const accountsAt = (table) => [...Object.keys(table.balances), "house"];

const everyone = (sitting) => [...new Set([...Object.keys(sitting.table.balances), ...sitting.ahead().seated])];

const orNobody = (label, names) => [{ value: null, label }, ...names];

function join(sitting, action) {
  const { seated } = sitting.ahead();
  const form = { after: null, ...action };
  const others = playerNames().filter((name) => !seated.includes(name) || name === action.player);
  const places = seated.map((name) => ({ value: name, label: `After ${name}` }));
  return formSheet("Take a seat", {
    fields: () => [
      others.length > 0 && playerField("Who joins", others, form),
      textField({
        label: "Name",
        hint: "A new name is added to the club.",
        required: true,
        ...bound(form, "player"),
      }),
      select({ label: "Where", options: orNobody("Last", places), ...bound(form, "after") }),
    ],
    label: "Seat them",
    submit: async () => [{ ...form, player: await member(form.player) }],
  });
}

function leave(sitting, action) {
  const form = { ...action };
  const { seated, view } = sitting.ahead();
  const bets = () => view?.bets?.filter(({ player }) => player === form.player) ?? [];
  return formSheet("Give up a seat", {
    fields: () => [
      playerField("Who leaves", action.player ? everyone(sitting) : seated, form),
      !action.player && forfeits(bets()),
      h("p.hint", "Their balance stays on the sheet."),
    ],
    label: "Free the seat",
    ready: () => form.player,
    submit: () => [form],
  });
}

function chips(sitting, action) {
  const { table } = sitting;
  const isIn = action.type === "buy_in";
  const form = { cash_with: null, ...(!isIn && !action.player && { final: true }), ...action };
  const players = everyone(sitting);
  const stack = () => own(table.stacks, form.player)?.stack;
  const surplus = () => form.final && form.amount != null && form.amount - (stack() ?? own(table.balances, form.player));
  return formSheet(isIn ? "Buy in" : "Cash out", {
    fields: () => [
      playerField("Player", players, form),
      numberField({
        label: "Chips",
        hint: stack() !== undefined && `By the record, ${form.player} has ${number(stack())}.`,
        min: isIn ? 1 : 0,
        required: true,
        ...bound(form, "amount"),
      }),
      !isIn &&
        toggle({ label: "Final count", hint: "The count becomes their result.", ...bound(form, "final") }),
      Boolean(surplus()) && notice("warn", `That changes ${form.player}'s total by ${signed(surplus())}.`),
      select({
        label: isIn ? "Paid in cash to" : "Paid out in cash by",
        options: orNobody("Nobody: settle later", players),
        ...bound(form, "cash_with"),
      }),
    ],
    label: isIn ? "Buy in" : "Cash out",
    ready: () => form.player,
    submit: () => [form],
  });
}

function adjust({ table }, action) {
  const form = { ...action };
  const amounts = new Map(Object.entries(action.amounts ?? {}));
  return formSheet("Adjust the totals", {
    fields: () => [
      amountsField(accountsAt(table), amounts),
      reasonField(form, { placeholder: "A penalty for a misdeal" }),
    ],
    label: "Adjust",
    ready: () => addsUp(amounts) && [...amounts.values()].some(Boolean),
    submit: () => [{ ...form, amounts: given(amounts) }],
  });
}

const BEARERS = [
  { value: "shared", label: "Shared" },
  { value: "house", label: "The house" },
  { value: "named", label: "Named players" },
];

function close({ table }) {
  const form = { bearer: "shared" };
  const amounts = new Map();
  const size = Math.abs(table.gap);
  const gap = () => (form.bearer === "named" ? given(amounts) : form.bearer);
  return formSheet("Close the table", {
    fields: () => [
      h("p", "Closing ends play and gives a receipt. Hands can still be disputed and corrected."),
      table.accounts.pot > 0 && h("p", `The pot of ${number(table.accounts.pot)} is shared out.`),
      size > 0 && [
        h(".notice.warn", `The final counts are ${number(size)} ${table.gap > 0 ? "short" : "over"}.`),
        choice({ label: "Who bears the gap", kind: "segmented", options: BEARERS, ...bound(form, "bearer") }),
        form.bearer === "named" && amountsField(Object.keys(table.balances), amounts, table.gap),
      ],
    ],
    label: "Close the table",
    ready: () => form.bearer !== "named" || addsUp(amounts, table.gap),
    submit: () => [{ type: "close", ...(size > 0 && { gap: gap() }) }],
  });
}

export const EDITORS = { join, leave, buy_in: chips, cash_out: chips, adjust, close };

export async function enter(sitting, type) {
  const actions = await EDITORS[type](sitting, { type });
  if (actions) await sitting.record(actions);
}
