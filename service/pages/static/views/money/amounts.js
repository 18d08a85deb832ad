// Amounts of money, or of a table's points or chips, as they are shown and typed.

import { session } from "../../data/session.js";
import { numberField } from "../../lib/controls.js";
import { money, plural } from "../../lib/format.js";

/** @type {(amount: number, unit?: string) => string} */
export const inUnit = (amount, unit = "money") =>
  unit === "money" ? money(amount, session.club) : plural(amount, unit.slice(0, -1));

/** @param {number} amount */
export const signedMoney = (amount) => money(amount, session.club, "exceptZero");

/**
 * `form.amount` is in minor units, as the API has it, and is shown in major ones.
 * @type {(form: { amount: number | null }, unit?: string) => unknown}
 */
export function amountField(form, unit = "money") {
  const scale = unit === "money" ? 10 ** session.club.decimals : 1;
  const { amount } = form;
  return numberField({
    label: `Amount in ${unit === "money" ? session.club.currency : unit}`,
    // Read back, since "1,000" is taken for one.
    hint: amount != null && amount > 0 && `That is ${inUnit(amount, unit)}.`,
    decimal: scale > 1,
    min: 1 / scale,
    required: true,
    value: amount == null ? null : (amount / scale).toFixed(Math.log10(scale)),
    onchange: (/** @type {number | null} */ typed) =>
      (form.amount = typed === null ? null : Math.round(typed * scale)),
  });
}
