// A table's rate and stake, which the API gives as decimals in whole units of the club's money.

import { session } from "../../data/session.js";
import { money } from "../../lib/format.js";
import { t } from "../../lib/language.js";

/**
 * A rate may be finer than the smallest coin.
 * @param {string} amount
 */
export function spokenMoney(amount) {
  const { currency, decimals: usual } = session.club;
  const decimals = Math.max(usual, amount.split(".")[1]?.replace(/0+$/, "").length ?? 0);
  return money(Number(amount) * 10 ** decimals, { currency, decimals });
}

/** @type {(rate: string, unit: "points" | "chips") => string} */
export function spokenRate(rate, unit) {
  const amount = spokenMoney(rate);
  return unit === "chips" ? t("{amount} a chip", { amount }) : t("{amount} a point", { amount });
}
