// Amounts of money, or of a table's points or chips, as they are shown, typed and spoken of.

import { session } from "../../data/session.js";
import { numberField } from "../../lib/controls.js";
import { money, number, signed } from "../../lib/format.js";
import { language, t, tn } from "../../lib/language.js";
import { accountName } from "../fields.js";

/** @type {(amount: number, unit: string, count: string) => string} */
const counted = (amount, unit, count) =>
  unit === "chips"
    ? tn("{count} chip", "{count} chips", amount, { count })
    : tn("{count} point", "{count} points", amount, { count });

/** @type {(amount: number, unit?: string) => string} */
export const inUnit = (amount, unit = "money") =>
  unit === "money" ? money(amount, session.club) : counted(amount, unit, number(amount));

/** @type {(amount: number, unit: string) => string} */
export const signedUnits = (amount, unit) => counted(amount, unit, signed(amount));

/** @param {number} amount */
export const signedMoney = (amount) => money(amount, session.club, "exceptZero");

/**
 * A rate or a stake, which the API gives in major units, and perhaps to a fraction of a cent.
 * @param {string | null} major
 */
export const price = (major) =>
  Number(major).toLocaleString(language.locale, {
    style: "currency",
    currency: session.club.currency,
    minimumFractionDigits: session.club.decimals,
    maximumFractionDigits: 20,
  });

/** @type {(player: string, balance: number) => string} */
export function position(player, balance) {
  const facts = { player, amount: inUnit(Math.abs(balance)) };
  if (!balance) return t("{player} is square", facts);
  return balance < 0 ? t("{player} owes {amount}", facts) : t("{player} is owed {amount}", facts);
}

/**
 * The facts for a sentence about a payment.
 * @param {{ from: string, to: string }} payment
 */
export const parties = ({ from, to }) => ({ payer: accountName(from), payee: accountName(to) });

/** @param {string} unit */
function amountLabel(unit) {
  if (unit === "money") return t("Amount in {currency}", { currency: session.club.currency });
  return unit === "chips" ? t("Amount in chips") : t("Amount in points");
}

/**
 * `form.amount` is in minor units, as the API has it, and is shown in major ones.
 * @type {(form: { amount: number | null }, unit?: string) => unknown}
 */
export function amountField(form, unit = "money") {
  const scale = unit === "money" ? 10 ** session.club.decimals : 1;
  const { amount } = form;
  return numberField({
    label: amountLabel(unit),
    // Read back, since "1,000" is taken for one.
    hint: amount != null && amount > 0 && t("That is {amount}.", { amount: inUnit(amount, unit) }),
    decimal: scale > 1,
    min: 1 / scale,
    required: true,
    value: amount == null ? null : (amount / scale).toFixed(Math.log10(scale)),
    onchange: (/** @type {number | null} */ typed) =>
      (form.amount = typed === null ? null : Math.round(typed * scale)),
  });
}
