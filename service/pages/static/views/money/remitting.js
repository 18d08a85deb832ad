// "I paid", and the payee's answer.

import { get, post, postOnce } from "../../data/api.js";
import { clubPath, isLockedOut, may, session } from "../../data/session.js";
import { badge, button, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { moment, today } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { confirmed, formSheet, sheet } from "../../lib/sheet.js";
import { toast } from "../../lib/toast.js";
import { accountName, reasonField } from "../fields.js";
import { item, list } from "../parts.js";
import { amountField, inUnit, parties } from "./amounts.js";

/**
 * @typedef {import("./payees.js").Due} Due
 * @typedef {Due & { id: string, table: string | null, reason: string, recorded_at: string, answered_at: string,
 *   answer: string, status: "waiting" | "confirmed" | "declined" | "cancelled" }} Remittance
 * @typedef {{ unit: string, books_version: number, remittances: Remittance[], transfers: Due[] }} Settlement
 * @typedef {() => unknown} Reload
 */

const A_DAY = 24 * 60 * 60 * 1000;
const MOST_REMITTANCES = 20;

/** @type {(due: Due, settlement: Settlement) => boolean} */
export const isRemitted = ({ from, to }, { remittances }) =>
  remittances.some((one) => one.from === from && one.to === to);

/**
 * A correction may have redrawn the plan since its payer paid somebody, which the plan does not yet count.
 * @type {(due: Due, settlement: Settlement) => unknown}
 */
export function mayChange({ from }, { remittances, transfers }) {
  /** @param {Remittance} one */
  const isPlanned = (one) =>
    transfers.some((due) => due.from === one.from && due.to === one.to && due.amount >= one.amount);
  return remittances
    .filter((one) => one.from === from && !isPlanned(one))
    .map((one) =>
      h("p.hint", t("Wait: this may change once the {amount} paid to {payee} is confirmed.", factsOf(one))),
    );
}

/** @type {(due: Due & { table?: string }, settlement: Settlement, onChange: Reload) => Promise<void>} */
export async function remit({ to, amount, table }, { books_version }, onChange) {
  const form = { to, amount, table, books_version, reason: "" };
  const send = postOnce();
  await formSheet(t("You paid {payee}", { payee: accountName(to) }), {
    fields: () => [
      h("p.muted", t("It counts once it is confirmed. For a part payment, change the amount.")),
      amountField(form),
      form.amount > amount && notice("warn", t("You owe only {amount}.", { amount: inUnit(amount) })),
      reasonField(form, { label: t("Note"), placeholder: t("Cash, or a bank transfer"), required: false }),
    ],
    label: t("Ask to have it confirmed"),
    submit: () => send(clubPath("/remittances"), form),
  });
  await onChange();
}

/** @param {Remittance} one */
const factsOf = (one) => ({ ...parties(one), amount: inUnit(one.amount) });

/** @type {(one: Remittance, body: object) => Promise<Remittance>} */
const answer = ({ id }, body) => post(clubPath(`/remittances/${id}/answers`), body);

/** @param {Remittance} one */
async function confirm(one) {
  try {
    await answer(one, { reply: "confirm" });
    toast(t("{payer} paid {payee} {amount}.", factsOf(one)));
  } catch (/** @type {any} */ error) {
    if (error.code !== "already_paid") throw error;
    await askIfItIsAnother(one, inUnit(error.amount));
  }
}

/** @type {(one: Remittance, recorded: string) => Promise<unknown>} */
function askIfItIsAnother(one, recorded) {
  const facts = { ...factsOf(one), recorded };
  return sheet(t("Is it a second payment?"), (/** @type {() => void} */ close) => {
    /** @type {(label: string, body: object) => unknown} */
    const option = (label, body) => button(label, () => answer(one, body).finally(close), { kind: "wide" });
    return [
      h(
        "p",
        t(
          "A payment of {recorded} from {payer} has been recorded in the meantime. Did {payer} pay {amount} as well?",
          facts,
        ),
      ),
      option(t("No, it is the same payment"), {
        reply: "decline",
        reason: t("It was already recorded, as {recorded}.", facts),
      }),
      option(t("Yes, record {amount} too", facts), { reply: "confirm", separate: true }),
    ];
  });
}

/** @param {Remittance} one */
function decline(one) {
  const form = { reply: "decline", reason: "" };
  return formSheet(t("Not received?"), {
    fields: () => [
      h("p", t("{payer} will be told, and the {amount} will not count as paid.", factsOf(one))),
      reasonField(form, { required: false }),
    ],
    label: t("I have not had it"),
    kind: "danger",
    submit: () => answer(one, form),
  });
}

/**
 * The latest of those by or to this phone's player.
 * @type {() => Promise<Remittance[]>}
 */
export async function myRemittances() {
  const { player_id: player } = session.me;
  return player ? (await get(clubPath("/remittances"), { player, limit: MOST_REMITTANCES })).items : [];
}

/**
 * Otherwise "I paid" would come back beside the debt with no word of why.
 * @type {(due: Due, mine: Remittance[]) => unknown}
 */
export function justDeclined({ from, to }, mine) {
  if (from !== session.me.player) return null;
  const latest = mine.find((one) => one.from === from && one.to === to);
  if (latest?.status !== "declined" || Date.now() - Date.parse(latest.answered_at) > A_DAY) return null;
  return h(
    ".notice.bad",
    { key: latest.id },
    h("p", h("b", t("Your payment of {amount} to {payee} was marked as not received.", factsOf(latest)))),
    h("p.hint", latest.answer && h("q", latest.answer), moment(latest.answered_at)),
  );
}

/** @type {(all: Remittance[], onChange: Reload) => unknown} */
export function waitingList(all, onChange) {
  /** @param {Remittance} one */
  function row(one) {
    const { player } = session.me;
    const facts = factsOf(one);
    /** @type {(label: string, act: (one: Remittance) => Promise<unknown>, kind?: string) => unknown} */
    const control = (label, act, kind = "small") => button(label, () => act(one).finally(onChange), { kind });
    const isMine = one.from === player;
    const mayAnswer = !isMine && (one.to === player || may("owner"));
    const isLocked = mayAnswer && isLockedOut(today());
    const said = isMine
      ? t("You say you paid {payee} {amount}.", facts)
      : one.to === player
        ? t("{payer} says they paid you {amount}.", facts)
        : t("{payer} says they paid {payee} {amount}.", facts);
    return h(
      ".notice.warn",
      { key: one.id },
      h("p", h("b", said), !mayAnswer && ` ${t("It has yet to be confirmed.")}`),
      h("p.hint", one.reason && h("q", one.reason), moment(one.recorded_at)),
      isLocked && h("p", t("The books are locked through today, so only an owner can confirm it.")),
      h(
        ".row",
        mayAnswer && !isLocked && control(t("Received"), confirm, "primary small"),
        mayAnswer && control(t("Not received"), decline),
        isMine && control(t("I did not pay"), (mine) => answer(mine, { reply: "cancel" })),
      ),
    );
  }
  return all.map(row);
}

/**
 * The answers given by or for this payee, each of which can be taken back.
 * @type {(all: Remittance[], onChange: Reload) => unknown}
 */
export function answeredList(all, onChange) {
  /** @param {Remittance} one */
  function row(one) {
    const facts = factsOf(one);
    const isConfirmed = one.status === "confirmed";
    const effect = isConfirmed
      ? t("{payer}'s payment of {amount} will no longer count, until you confirm it.", facts)
      : t("{payer}'s payment of {amount} will be waiting for you again.", facts);
    const reopen = () =>
      confirmed(t("Take back this answer?"), effect, t("Take it back"), () =>
        answer(one, { reply: "reopen" }),
      ).then(onChange);
    return item({
      title: t("{amount} from {payer}", facts),
      detail: moment(one.answered_at),
      after: isConfirmed ? badge(t("Received"), "good") : badge(t("Not received")),
      onclick: reopen,
    });
  }
  return list(all.map(row));
}
