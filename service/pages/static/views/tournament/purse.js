// Entry fees and prizes, which go into the club's books.

import { get, post } from "../../data/api.js";
import { loadFor } from "../../data/loading.js";
import { may, session } from "../../data/session.js";
import { button, choice, notice, numberField } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed, sum } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { confirmed, formSheet } from "../../lib/sheet.js";
import { bound } from "../fields.js";
import { inUnit, signedMoney } from "../money/amounts.js";
import { columns, item, list, loaded, own, panel } from "../parts.js";
import { doubts } from "./doubts.js";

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
  const amount = inUnit(total(charged));
  const takeBack = () =>
    confirmed(
      t("Take back the entry fees?"),
      t("{amount} comes off what the players owe the house.", { amount }),
      t("Take them back"),
      () => evening.send("fees", { amount: 0 }),
    );
  return panel(
    t("Entry fees"),
    paying.length
      ? h(
          "p",
          tn("{amount} from {count} player.", "{amount} from {count} players.", paying.length, { amount }),
        )
      : h("p.hint", t("None has been charged.")),
    paying.length > 0 &&
      others.length > 0 &&
      notice("warn", t("Not charged: {names}.", { names: listed(others) })),
    may("owner") &&
      h(
        ".row",
        others.length > 0 &&
          button(t("Charge the entry fee"), () => charge(evening, charged, fee, others), { kind: "small" }),
        paying.length > 0 &&
          button(t("Change a fee"), () => charge(evening, charged, fee, []), { kind: "small" }),
        paying.length > 0 && button(t("Take back the fees"), takeBack, { kind: "small" }),
      ),
  );
}

/** @type {(evening: Evening, charged: Amounts, fee: number, players: string[]) => unknown} */
function charge(evening, charged, fee, players) {
  const form = { amount: fee || null, players };
  const options = [
    ...new Set([...evening.value.standings.map((row) => row.player), ...Object.keys(charged)]),
  ].sort((one, other) => one.localeCompare(other));
  const already = () => sum(form.players.map((name) => own(charged, name)));
  /** @param {number} amount */
  const effect = (amount) => [
    tn(
      "{amount} each from {count} player: {total} in all.",
      "{amount} each from {count} players: {total} in all.",
      form.players.length,
      { amount: inUnit(amount), total: inUnit(amount * form.players.length) },
    ),
    already() > 0 && [
      " ",
      t("It replaces the {amount} that they were charged.", { amount: inUnit(already()) }),
    ],
  ];
  return formSheet(t("Entry fee"), {
    fields: () => [
      moneyField(
        t("Amount in {currency}", { currency: session.club.currency }),
        form.amount,
        (amount) => (form.amount = amount),
        {
          required: true,
        },
      ),
      choice({ label: t("Who pays"), options, many: true, ...bound(form, "players") }),
      form.players.length < options.length &&
        h(
          "div",
          button(t("Everybody"), () => (form.players = options), { kind: "quiet small" }),
        ),
      form.amount !== null && h("p", { role: "status" }, effect(form.amount)),
    ],
    label: t("Charge it"),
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
  const isFinished = evening.value.status === "finished";
  const mayAward = may("owner") && isFinished;
  const takeBack = () =>
    confirmed(
      t("Take back the prizes?"),
      t("{amount} comes off what the house owes the winners.", { amount: inUnit(total(awarded)) }),
      t("Take them back"),
      () => evening.send("prizes", { places: [] }),
    );
  return panel(
    t("Prizes"),
    isAwarded
      ? amountsList(awarded)
      : h(
          "p.hint",
          isFinished ? t("None has been awarded.") : t("Prizes are awarded once the evening is finished."),
        ),
    Object.keys(changes(due, awarded)).length > 0 &&
      notice(
        "warn",
        h("p", t("These no longer match the standings.")),
        mayAward &&
          h(
            "div",
            button(t("Mend the prizes"), () => award(evening, places, due, awarded), { kind: "small" }),
          ),
      ),
    h(
      ".row",
      mayAward &&
        button(isAwarded ? t("Change the prizes") : t("Award prizes"), () => choosePrizes(evening, purse), {
          kind: "small",
        }),
      may("owner") && isAwarded && button(t("Take back the prizes"), takeBack, { kind: "small" }),
    ),
  );
}

/** @type {(evening: Evening, purse: Purse) => Promise<unknown>} */
async function choosePrizes(evening, purse) {
  /** @type {(number | null)[]} */
  const typed = purse.places.length ? [...purse.places] : [null, null, null];
  const places = () => typed.map((amount) => amount ?? 0);
  const preview = await formSheet(t("Prizes"), {
    fields: () => [
      typed.map((amount, place) =>
        moneyField(
          t("Place {rank}, in {currency}", { rank: place + 1, currency: session.club.currency }),
          amount,
          (now) => (typed[place] = now),
        ),
      ),
      h(
        "div",
        button(t("Another place"), () => typed.push(null), { kind: "small", icon: "plus" }),
      ),
      h(
        "p",
        { role: "status" },
        t("{prizes} in prizes, against {fees} in entry fees.", {
          prizes: inUnit(sum(typed)),
          fees: inUnit(total(purse.charged)),
        }),
      ),
    ],
    label: t("Continue"),
    ready: () => sum(typed) > 0,
    submit: () => post(`${evening.path}/prizes/preview`, { places: places() }),
  });
  return preview && award(evening, places(), preview.amounts, purse.awarded);
}

/** @type {(evening: Evening, places: number[], amounts: Amounts, awarded: Amounts) => unknown} */
const award = (evening, places, amounts, awarded) =>
  formSheet(t("Award these prizes?"), {
    fields: () => [
      doubts(evening.value).map((doubt) => notice("warn", doubt)),
      amountsList(amounts),
      h("p", t("The house will owe {amount} in all.", { amount: inUnit(total(amounts)) })),
      total(awarded) > 0 && [h("h3", t("What changes")), amountsList(changes(amounts, awarded), signedMoney)],
    ],
    label: t("Award them"),
    submit: () => evening.send("prizes", { places, amounts }),
  });
