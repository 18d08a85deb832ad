// How a player is paid: keeping an IBAN or a link, showing it for one debt, and the whole plan as text.

import { get, patch } from "../../data/api.js";
import { load } from "../../data/loading.js";
import { may, session } from "../../data/session.js";
import { field, notice, textField } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day } from "../../lib/format.js";
import { t, tParts } from "../../lib/language.js";
import { formSheet, sheet } from "../../lib/sheet.js";
import { bound } from "../fields.js";
import { loaded } from "../parts.js";
import { copied, toPost } from "../posting.js";
import { inUnit, parties } from "./amounts.js";

/**
 * @typedef {{ from: string, to: string, amount: number }} Due
 * @typedef {{ id: string, name: string, anonymised: boolean }} Player
 * @typedef {{ player: string, player_id: string, changed_at: string, changed_by: string }} Kept
 * @typedef {Kept & Record<"iban" | "holder" | "link" | "pay_link" | "qr_code", string | null>} Payee
 * @typedef {{ unit: string, transfers: Due[], payees: Payee[] }} Settlement
 */

const A_MONTH = 31 * 24 * 60 * 60 * 1000;

/** @type {(player: Player) => boolean} */
export const mayChangePayee = ({ name, anonymised }) =>
  !anonymised && (may("owner") || session.me.player === name);

/** @type {(settlement: Settlement, due: Due) => Payee | undefined} */
export const payeeOf = ({ payees }, { to }) => payees.find(({ player }) => player === to);

/** @type {(payee: Payee, due: Due) => Promise<Payee>} */
const forTheDebt = ({ player_id }, { amount }) => get(`/players/${player_id}/payee`, { amount });

/** @param {Player} player */
export async function changePayee({ id, name }) {
  const path = `/players/${id}/payee`;
  const { iban, holder, link } = await get(path);
  const form = { iban: iban ?? "", holder: holder ?? "", link: link ?? "" };
  const plain = { autocapitalize: "off", spellcheck: "false" };
  return formSheet(t("How to pay {name}", { name }), {
    fields: () => [
      textField({ label: "IBAN", maxlength: 60, ...plain, ...bound(form, "iban") }),
      form.iban &&
        textField({
          label: t("Name on the account"),
          placeholder: name,
          maxlength: 60,
          ...bound(form, "holder"),
        }),
      textField({
        label: t("Payment link"),
        hint: tParts("PayPal.Me and UPI links get the amount. In any other, write {mark} where it goes.", {
          mark: h("code", "{amount}"),
        }),
        placeholder: "https://paypal.me/…",
        inputmode: "url",
        maxlength: 300,
        ...plain,
        ...bound(form, "link"),
      }),
      h("p.hint", t("Everybody in the club can see these, and when they last changed.")),
    ],
    submit: () => patch(path, { ...form, holder: form.iban && form.holder.trim() }),
  });
}

/** @type {(payee: Payee) => boolean} */
const isFresh = ({ changed_at }) => Date.now() - Date.parse(changed_at) < A_MONTH;

/** @type {(payee: Payee) => string} */
const lastChange = ({ player, changed_at, changed_by }) =>
  changed_by === "player"
    ? t("These details were changed on {day}, by {player}.", { day: day(changed_at), player })
    : t("These details were changed on {day}, by an owner of the club.", { day: day(changed_at) });

/** @type {(payee: Payee, due: Due) => Promise<unknown>} */
export function showHowToPay(known, due) {
  const details = load(() => forTheDebt(known, due));
  const amount = inUnit(due.amount);
  /** @param {Payee} payee */
  function view(payee) {
    const link = payee.pay_link ?? payee.link;
    const host = link?.match(/^https:\/\/([^/?#]+)/i)?.[1];
    return [
      isFresh(payee)
        ? notice("warn", `${lastChange(payee)} ${t("If that is news, ask {player} before you pay.", payee)}`)
        : h("p.hint", lastChange(payee)),
      payee.qr_code && [
        h("img.qr-code", {
          src: payee.qr_code,
          alt: t("QR code of a SEPA transfer of {amount}", { amount }),
        }),
        h("p.hint", t("Scan it with your bank's app.")),
      ],
      payee.iban &&
        field(
          t("IBAN of {holder}", { holder: payee.holder ?? payee.player }),
          h("input.input", { value: payee.iban, readonly: true, onclick: copied }),
          t("Tap to copy it."),
        ),
      link &&
        h(
          "a.button.primary.wide",
          { href: link, target: "_blank", rel: "noopener noreferrer" },
          host ? t("Pay with {host}", { host }) : t("Pay with your payment app"),
        ),
      link && !payee.pay_link && h("p.hint", t("This link has no amount: enter {amount} there.", { amount })),
      h("p.hint", t("Casekeeper moves no money. Once you have paid, have it marked paid here.")),
    ];
  }
  return sheet(t("{amount} to {payee}", { amount, payee: due.to }), () => loaded(details, view));
}

/** @type {(title: string, settlement: Settlement) => Promise<unknown>} */
export function shareAsText(title, settlement) {
  /** @param {Due} due */
  async function lines(due) {
    const known = payeeOf(settlement, due);
    const payee = known && (await forTheDebt(known, due));
    const ways = payee && [
      payee.pay_link ?? payee.link,
      payee.iban && `IBAN ${payee.iban}, ${payee.holder ?? payee.player}`,
      isFresh(payee) && lastChange(payee),
    ];
    const debt = t("{payer} pays {payee} {amount}", {
      ...parties(due),
      amount: inUnit(due.amount, settlement.unit),
    });
    return [debt, ...(ways ?? [])].filter(Boolean).join("\n  ");
  }
  const message = load(async () =>
    [title, ...(await Promise.all(settlement.transfers.map(lines)))].join("\n"),
  );
  return sheet(t("Share the settlement"), () =>
    loaded(message, (/** @type {string} */ text) => toPost(t("The settlement as text"), text)),
  );
}
