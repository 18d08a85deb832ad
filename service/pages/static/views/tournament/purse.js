// Entry fees and prizes, which go into the club's books.

import { get, post } from "../../data/api.js";
import { loadFor } from "../../data/loading.js";
import { may, session } from "../../data/session.js";
import { button, choice, notice, numberField } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed, plural, sum } from "../../lib/format.js";
import { confirmed, formSheet } from "../../lib/sheet.js";
import { bound } from "../fields.js";
import { inUnit, signedMoney } from "../money/amounts.js";
import { columns, item, list, loaded, own, panel } from "../parts.js";

/**
 * @import { Evening } from "./following.js"
 * @typedef {Record<string, number>} Amounts
 * @typedef {{ fee: number, charged: Amounts, places: number[], awarded: Amounts, due: Amounts }} Purse
 */

const total = (/** @type {Amounts} */ amounts) => sum(Object.values(amounts));

/** @type {(evening: Evening) => () => unknown} */
export function pursePage(evening) {
  // Whatever changes in the club reloads the tournament, and this with it.
  const purse = loadFor(
    () => evening.value,
    () => get(`${evening.path}/money`),
  );
  return () =>
    loaded(purse(), (/** @type {Purse} */ now) => columns(fees(evening, now), prizes(evening, now)));
}

/** @type {(evening: Evening, purse: Purse) => unknown} */
function fees(evening, { fee, charged }) {
  const paying = Object.keys(charged);
  const others = evening.value.standings.map((row) => row.player).filter((name) => !paying.includes(name));
  const takeBack = () =>
    confirmed(
      "Take back the entry fees?",
      `${inUnit(total(charged))} comes off what the players owe the house.`,
      "Take them back",
      () => evening.send("fees", { amount: 0 }),
    );
  return panel(
    "Entry fees",
    paying.length
      ? h("p", `${inUnit(total(charged))} from ${plural(paying.length, "player")}.`)
      : h("p.hint", "None has been charged."),
    paying.length > 0 && others.length > 0 && notice("warn", `Not charged: ${listed(others)}.`),
    may("owner") &&
      h(
        ".row",
        others.length > 0 &&
          button("Charge the entry fee", () => charge(evening, charged, fee, others), { kind: "small" }),
        paying.length > 0 &&
          button("Change a fee", () => charge(evening, charged, fee, []), { kind: "small" }),
        paying.length > 0 && button("Take back the fees", takeBack, { kind: "small" }),
      ),
  );
}

/** @type {(evening: Evening, charged: Amounts, fee: number, players: string[]) => unknown} */
function charge(evening, charged, fee, players) {
  const form = { amount: fee || null, players };
  const options = [
    ...new Set([...evening.value.standings.map((row) => row.player), ...Object.keys(charged)]),
  ].sort();
  const already = () => sum(form.players.map((name) => own(charged, name)));
  /** @param {number} amount */
  const effect = (amount) => [
    `${inUnit(amount)} each from ${plural(form.players.length, "player")}: ${inUnit(amount * form.players.length)} in all.`,
    already() > 0 && ` It replaces the ${inUnit(already())} that they were charged.`,
  ];
  return formSheet("Entry fee", {
    fields: () => [
      moneyField(`Amount in ${session.club.currency}`, form.amount, (amount) => (form.amount = amount), {
        required: true,
      }),
      choice({ label: "Who pays", options, many: true, ...bound(form, "players") }),
      form.amount !== null && h("p", { role: "status" }, effect(form.amount)),
    ],
    label: "Charge it",
    ready: () => form.players.length > 0 && form.amount !== null,
    submit: () => evening.send("fees", form),
  });
}

/**
 * In minor units, and unlike a payment it may be nothing.
 * @type {(label: string, amount: number | null, set: (amount: number | null) => unknown, more?: object) => unknown}
 */
function moneyField(label, amount, set, more) {
  const { decimals } = session.club;
  return numberField({
    label,
    decimal: decimals > 0,
    min: 0,
    value: amount === null ? null : (amount / 10 ** decimals).toFixed(decimals),
    onchange: (/** @type {number | null} */ typed) =>
      set(typed === null ? null : Math.round(typed * 10 ** decimals)),
    ...more,
  });
}

/** @type {(amounts: Amounts, show?: (amount: number) => string) => unknown} */
const amountsList = (amounts, show = inUnit) =>
  list(Object.entries(amounts).map(([title, amount]) => item({ title, after: h("b", show(amount)) })));

/** @type {(now: Amounts, was: Amounts) => Amounts} */
const changes = (now, was) =>
  Object.fromEntries(
    Object.keys({ ...now, ...was })
      .map((name) => [name, (own(now, name) ?? 0) - (own(was, name) ?? 0)])
      .filter(([, change]) => change),
  );

/** @type {(evening: Evening, purse: Purse) => unknown} */
function prizes(evening, purse) {
  const { awarded, due, places } = purse;
  const isAwarded = total(awarded) > 0;
  const mayAward = may("owner") && evening.value.status === "finished";
  const takeBack = () =>
    confirmed(
      "Take back the prizes?",
      `${inUnit(total(awarded))} comes off what the house owes the winners.`,
      "Take them back",
      () => evening.send("prizes", { places: [] }),
    );
  return panel(
    "Prizes",
    isAwarded ? amountsList(awarded) : h("p.hint", "Prizes are awarded once the evening is finished."),
    Object.keys(changes(due, awarded)).length > 0 &&
      notice(
        "warn",
        h("p", "These no longer match the standings."),
        mayAward &&
          h(
            "div",
            button("Mend the prizes", () => award(evening, places, due, awarded), { kind: "small" }),
          ),
      ),
    h(
      ".row",
      mayAward &&
        button(isAwarded ? "Change the prizes" : "Award prizes", () => choosePrizes(evening, purse), {
          kind: "small",
        }),
      may("owner") && isAwarded && button("Take back the prizes", takeBack, { kind: "small" }),
    ),
  );
}

/** @type {(evening: Evening, purse: Purse) => Promise<unknown>} */
async function choosePrizes(evening, purse) {
  /** @type {(number | null)[]} */
  const typed = purse.places.length ? [...purse.places] : [null, null, null];
  const places = () => typed.map((amount) => amount ?? 0);
  const preview = await formSheet("Prizes", {
    fields: () => [
      typed.map((amount, place) =>
        moneyField(`Place ${place + 1}, in ${session.club.currency}`, amount, (now) => (typed[place] = now)),
      ),
      h(
        "div",
        button("Another place", () => typed.push(null), { kind: "small", icon: "plus" }),
      ),
      h(
        "p",
        { role: "status" },
        `${inUnit(sum(typed))} in prizes, against ${inUnit(total(purse.charged))} in entry fees.`,
      ),
    ],
    label: "Continue",
    ready: () => sum(typed) > 0,
    submit: () => post(`${evening.path}/prizes/preview`, { places: places() }),
  });
  return preview && award(evening, places(), preview.amounts, purse.awarded);
}

/** @type {(evening: Evening, places: number[], amounts: Amounts, awarded: Amounts) => unknown} */
const award = (evening, places, amounts, awarded) =>
  formSheet("Award these prizes?", {
    fields: () => [
      amountsList(amounts),
      h("p", `The house will owe ${inUnit(total(amounts))} in all.`),
      total(awarded) > 0 && [h("h3", "What changes"), amountsList(changes(amounts, awarded), signedMoney)],
    ],
    label: "Award them",
    submit: () => evening.send("prizes", { places, amounts }),
  });
