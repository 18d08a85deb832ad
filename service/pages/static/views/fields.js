// Fields that several forms share. Each edits `form[name]` in place.

import { session } from "../data/session.js";
import { choice, numberField, textField } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { number, signed, sum, typed } from "../lib/format.js";
import { t } from "../lib/language.js";

const LONGEST_TEXT = 1000;
const IN_WORDS = { pattern: ".*\\S.*", title: t("Say it in words, not only spaces.") };

/** The `value` and `onchange` of a control. */
export const bound = (form, name) => ({ value: form[name], onchange: (value) => (form[name] = value) });

export const reasonField = (form, props = {}, name = "reason") =>
  textField({ label: t("Reason"), maxlength: LONGEST_TEXT, required: true, ...IN_WORDS, ...bound(form, name), ...props });

export const playerField = (label, players, form, name = "player") =>
  choice({ label, options: players, ...bound(form, name) });

const decimalField = (form, name, props) =>
  textField({
    inputmode: "decimal",
    pattern: "\\d*[.,]?\\d{0,6}",
    title: t("Enter the number alone, such as {rate}.", { rate: typed(0.05) }),
    ...bound(form, name),
    value: typed(form[name] ?? ""),
    ...props,
  });

export const rateField = (form) =>
  decimalField(form, "rate", {
    label: t("{currency} for each point or chip", { currency: session.club.currency }),
    hint: t("Such as {rate}. Leave it empty if no money is at stake.", { rate: typed(0.05) }),
  });

export const stakeField = (form) =>
  decimalField(form, "stake", {
    label: t("{currency} for the game", { currency: session.club.currency }),
    hint: t("Each loser pays it to a winner, besides anything for the points."),
  });

export const rateOf = (form, name = "rate") => form[name]?.replace(",", ".") || undefined;

/** A table's, as those two fields hold them. One that has only a stake has a rate of 0. */
export const moneyOf = ({ rate, stake }) => ({ rate: Number(rate) ? rate : null, stake: stake ?? null });

export const canBeWon = (game, rules) => (game.name === "tally" ? rules.target > 0 : game.can_be_won);

export const accountName = (account) => (account === "house" ? t("House") : account);

/** Edits `amounts`, a Map of account to number, and says how far it is from `total`. */
export function amountsField(accounts, amounts, total = 0) {
  const off = sum([...amounts.values()]) - total;
  const row = (account) =>
    h(
      ".amount",
      { key: account },
      h("span.clip", accountName(account)),
      numberField({
        label: accountName(account),
        hideLabel: true,
        signed: true,
        placeholder: "0",
        value: amounts.get(account),
        onchange: (amount) => amounts.set(account, amount),
      }),
    );
  const state = off
    ? t("They must add up to {total}, and are {off} out.", { total: number(total), off: signed(off) })
    : t("They add up to {total}.", { total: number(total) });
  return h(".stack.tight", accounts.map(row), h("p.hint", { role: "status", class: { loss: off } }, state));
}

export const addsUp = (amounts, total = 0) => sum([...amounts.values()]) === total;

export const given = (amounts) => Object.fromEntries([...amounts].filter(([, amount]) => amount));
