// Forms for the actions that every table takes. Each starts from an action, whole or partial, and
// resolves to a list of actions, or to null if it is dismissed.

import { playerNames } from "../../data/session.js";
import { forfeits } from "../../games/banking/parts.js";
import { select, textField } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { formSheet } from "../../lib/sheet.js";
import { closing } from "../chips/closing.js";
import { buyIn, cashOut, editMove, recorded } from "../chips/forms.js";
import { addsUp, amountsField, bound, given, playerField, reasonField } from "../fields.js";
import { member } from "../seating.js";

export const accountsAt = (table) => [...Object.keys(table.balances), "house"];

const everyone = (sitting) => [...new Set([...Object.keys(sitting.table.balances), ...sitting.ahead().seated])];

const orNobody = (label, names) => [{ value: null, label }, ...names];

function join(sitting, action) {
  const { seated } = sitting.ahead();
  const form = { after: null, ...action };
  const others = playerNames().filter((name) => !seated.includes(name) || name === action.player);
  const places = seated.map((name) => ({ value: name, label: t("After {player}", { player: name }) }));
  return formSheet(t("Take a seat"), {
    fields: () => [
      others.length > 0 && playerField(t("Who joins"), others, form),
      textField({
        label: t("Name"),
        hint: t("A new name is added to the club."),
        required: true,
        ...bound(form, "player"),
      }),
      select({ label: t("Where"), options: orNobody(t("After everybody"), places), ...bound(form, "after") }),
    ],
    label: t("Seat them"),
    submit: async () => [{ ...form, player: await member(form.player) }],
  });
}

function leave(sitting, action) {
  const form = { ...action };
  const { seated, view } = sitting.ahead();
  const bets = () => view?.bets?.filter(({ player }) => player === form.player) ?? [];
  return formSheet(t("Give up a seat"), {
    fields: () => [
      playerField(t("Who leaves"), action.player ? everyone(sitting) : seated, form),
      !action.player && forfeits(bets()),
      h("p.hint", t("Their balance stays on the sheet.")),
    ],
    label: t("Free the seat"),
    ready: () => form.player,
    submit: () => [form],
  });
}

function adjust({ table }, action) {
  const form = { ...action };
  const amounts = new Map(Object.entries(action.amounts ?? {}));
  return formSheet(t("Adjust the totals"), {
    fields: () => [
      amountsField(accountsAt(table), amounts),
      reasonField(form, { placeholder: t("A penalty for a misdeal") }),
    ],
    label: t("Adjust"),
    ready: () => addsUp(amounts) && [...amounts.values()].some(Boolean),
    submit: () => [{ ...form, amounts: given(amounts) }],
  });
}

export const EDITORS = { join, leave, buy_in: editMove, cash_out: editMove, adjust };

// A new one of these may be a correction, or take a seat with it.
const ANEW = { buy_in: buyIn, cash_out: cashOut, close: closing };

export const enter = (sitting, type) =>
  recorded(sitting, ANEW[type] ? ANEW[type](sitting) : EDITORS[type](sitting, { type }));
