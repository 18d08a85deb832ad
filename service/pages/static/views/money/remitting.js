// "I paid", and the payee's answer.

import { post, postOnce } from "../../data/api.js";
import { clubPath, may, session } from "../../data/session.js";
import { badge, button, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { moment } from "../../lib/format.js";
import { confirmed, formSheet, sheet } from "../../lib/sheet.js";
import { toast } from "../../lib/toast.js";
import { accountName, reasonField } from "../fields.js";
import { item, list } from "../parts.js";
import { amountField, inUnit } from "./amounts.js";

/**
 * @typedef {import("./payees.js").Due} Due
 * @typedef {Due & { id: string, table: string | null, reason: string, recorded_at: string, answered_at: string,
 *   status: "waiting" | "confirmed" | "declined" | "cancelled" }} Remittance
 * @typedef {{ unit: string, books_version: number, remittances: Remittance[] }} Settlement
 * @typedef {() => unknown} Reload
 */

/** @type {(due: Due, settlement: Settlement) => boolean} */
export const isRemitted = ({ from, to }, { remittances }) =>
  remittances.some((one) => one.from === from && one.to === to);

/** @type {(due: Due & { table?: string }, settlement: Settlement, onChange: Reload) => Promise<void>} */
export async function remit({ to, amount, table }, { books_version }, onChange) {
  const form = { to, amount, table, books_version, reason: "" };
  const send = postOnce();
  await formSheet(`You paid ${accountName(to)}`, {
    fields: () => [
      h("p.muted", "It counts once it is confirmed. For a part payment, change the amount."),
      amountField(form),
      form.amount > amount && notice("warn", `You owe only ${inUnit(amount)}.`),
      reasonField(form, { label: "Note", placeholder: "Cash, or a bank transfer", required: false }),
    ],
    label: "Ask to have it confirmed",
    submit: () => send(clubPath("/remittances"), form),
  });
  await onChange();
}

/** @type {(one: Remittance, body: object) => Promise<Remittance>} */
const answer = ({ id }, body) => post(clubPath(`/remittances/${id}/answers`), body);

/** @param {Remittance} one */
async function confirm(one) {
  const [payer, amount] = [accountName(one.from), inUnit(one.amount)];
  try {
    await answer(one, { reply: "confirm" });
    toast(`${payer} paid ${accountName(one.to)} ${amount}.`);
  } catch (/** @type {any} */ error) {
    if (error.code !== "already_paid") throw error;
    await askIfItIsAnother(one, inUnit(error.amount));
  }
}

/** @type {(one: Remittance, recorded: string) => Promise<unknown>} */
function askIfItIsAnother(one, recorded) {
  const [payer, amount] = [accountName(one.from), inUnit(one.amount)];
  return sheet("Is it a second payment?", (/** @type {() => void} */ close) => {
    /** @type {(label: string, body: object) => unknown} */
    const option = (label, body) => button(label, () => answer(one, body).finally(close), { kind: "wide" });
    return [
      h(
        "p",
        `A payment of ${recorded} from ${payer} has been recorded in the meantime. Did ${payer} pay ${amount} as well?`,
      ),
      option("No, it is the same payment", {
        reply: "decline",
        reason: `It was already recorded, as ${recorded}.`,
      }),
      option(`Yes, record ${amount} too`, { reply: "confirm", separate: true }),
    ];
  });
}

/** @param {Remittance} one */
function decline(one) {
  const form = { reply: "decline", reason: "" };
  return formSheet("Not received?", {
    fields: () => [
      h("p", `${accountName(one.from)} will be told, and will go on owing ${inUnit(one.amount)}.`),
      reasonField(form, { required: false }),
    ],
    label: "I have not had it",
    kind: "danger",
    submit: () => answer(one, form),
  });
}

/** @type {(all: Remittance[], onChange: Reload) => unknown} */
export function waitingList(all, onChange) {
  /** @param {Remittance} one */
  function row(one) {
    const { player } = session.me;
    const [payer, payee, amount] = [accountName(one.from), accountName(one.to), inUnit(one.amount)];
    /** @type {(label: string, act: (one: Remittance) => Promise<unknown>, kind?: string) => unknown} */
    const control = (label, act, kind = "small") => button(label, () => act(one).finally(onChange), { kind });
    const isMine = one.from === player;
    const mayAnswer = !isMine && (one.to === player || may("owner"));
    const said = isMine
      ? `You say you paid ${payee} ${amount}.`
      : one.to === player
        ? `${payer} says they paid you ${amount}.`
        : `${payer} says they paid ${payee} ${amount}.`;
    return h(
      ".notice.warn",
      { key: one.id },
      h("p", h("b", said), !mayAnswer && " It has yet to be confirmed."),
      h("p.hint", one.reason && h("q", one.reason), moment(one.recorded_at)),
      h(
        ".row",
        mayAnswer && [control("Received", confirm, "primary small"), control("Not received", decline)],
        isMine && control("I did not pay", (mine) => answer(mine, { reply: "cancel" })),
      ),
    );
  }
  return all.map(row);
}

/**
 * The answers that this player has given as a payee, each of which can be taken back.
 * @type {(all: Remittance[], onChange: Reload) => unknown}
 */
export function answeredList(all, onChange) {
  /** @param {Remittance} one */
  function row(one) {
    const [payer, amount] = [accountName(one.from), inUnit(one.amount)];
    const isConfirmed = one.status === "confirmed";
    const effect = isConfirmed
      ? `${payer} will owe ${amount} again, until you confirm it.`
      : `${payer}'s payment of ${amount} will be waiting for you again.`;
    const reopen = () =>
      confirmed("Take back your answer?", effect, "Take it back", () =>
        answer(one, { reply: "reopen" }),
      ).then(onChange);
    return item({
      title: `${amount} from ${payer}`,
      detail: moment(one.answered_at),
      after: isConfirmed ? badge("Received", "good") : badge("Not received"),
      onclick: reopen,
    });
  }
  return list(all.map(row));
}
