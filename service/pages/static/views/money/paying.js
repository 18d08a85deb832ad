// Who pays whom, marking it paid, and taking a payment back. A table and the club share all of it.

import { post, postOnce } from "../../data/api.js";
import { clubPath, may, playerNames, session } from "../../data/session.js";
import { badge, button, notice, select, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day, moment, number } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { formSheet } from "../../lib/sheet.js";
import { toast } from "../../lib/toast.js";
import { disputesBehind } from "../audit/reminders.js";
import { accountName, bound, reasonField } from "../fields.js";
import { empty, item, list, own } from "../parts.js";
import { amountField, inUnit } from "./amounts.js";
import { payeeOf, shareAsText, showHowToPay } from "./payees.js";
import { isRemitted, remit, waitingList } from "./remitting.js";

/**
 * `payment` is a due transfer, or as much of a payment as is known. `overall` has the balances of all time,
 * since a period goes on asking for a debt that was paid after it.
 */
export async function pay(payment, { unit, balances, overall = balances, books_version }, onChange) {
  const form = { reason: "", ...payment, books_version };
  const options = [...playerNames(), "house"].map((value) => ({ value, label: accountName(value) }));
  const send = postOnce();
  const isDue = Boolean(payment.from);
  if (!isDue) Object.assign(form, { from: options[0].value, to: options[1]?.value });
  const debtIn = (books) => Math.max(0, -(own(books, form.from) ?? 0));
  const asked = () => payment.amount ?? debtIn(balances);
  const mayBePaid = () => debtIn(overall) < Math.min(asked(), debtIn(balances));
  const owes = () => (mayBePaid() ? debtIn(overall) : asked());
  let vouchedFor = null;
  const isQueried = () => form.amount > owes();
  const isVouchedFor = () => vouchedFor === `${form.from} ${form.amount}`;
  const query = () => [
    notice(
      "warn",
      `${accountName(form.from)} owes ${owes() ? `only ${inUnit(owes(), unit)}` : "nothing"}`,
      mayBePaid() ? " over all time, so this may have been paid already." : ".",
    ),
    toggle({
      label: `Yes, ${accountName(form.from)} really paid ${inUnit(form.amount, unit)}`,
      value: isVouchedFor(),
      onchange: (yes) => (vouchedFor = yes && `${form.from} ${form.amount}`),
    }),
  ];
  const paid = await formSheet(
    isDue ? `${accountName(form.from)} pays ${accountName(form.to)}` : "Record a payment",
    {
      fields: () => [
        !isDue &&
          h(
            ".pair",
            select({ label: "From", options, ...bound(form, "from") }),
            select({ label: "To", options, ...bound(form, "to") }),
          ),
        form.from === form.to && notice("warn", "Choose somebody else to be paid."),
        isDue && h("p.muted", "For a part payment, change the amount."),
        amountField(form, unit),
        isQueried() && h(".stack", { key: "query" }, query()),
        reasonField(form, { label: "Note", required: false }),
        form.dated && h("p.hint", `It counts on ${day(form.dated)}, within the chosen period.`),
      ],
      label: "Record the payment",
      ready: () => form.from !== form.to && (!isQueried() || isVouchedFor()),
      submit: () => send(clubPath("/payments"), form),
    },
  );
  if (paid) toast(`${accountName(paid.from)} paid ${accountName(paid.to)} ${inUnit(paid.amount, paid.unit)}.`);
  await onChange();
}

/**
 * `about` is added to each payment: the table that it is for, or the day that it counts on. `title` heads
 * the plan when it is shared as text.
 */
export function transfers(settlement, { title, ...paying }, onChange) {
  const { transfers: due, unit, optimal } = settlement;
  const waiting = waitingList(settlement.remittances, onChange);
  if (!due.length) return [waiting, h(".empty.square", icon("check"), h("p", "Everybody is square."))];
  const share = () => shareAsText(title, settlement, (amount) => inUnit(amount, unit));
  return [
    waiting,
    dueList(due, settlement, paying, onChange),
    optimal &&
      due.length > 1 &&
      h("p.hint", `It cannot be done in fewer than ${number(due.length)} payments.`),
    h(".row", button("Share as text", share, { kind: "quiet small", icon: "upload" })),
  ];
}

/** Some of a settlement's transfers, each with the ways of paying it. */
export function dueList(due, settlement, { about, mayRecord }, onChange) {
  const { unit } = settlement;
  // What is paid today would not clear an earlier period.
  const mayRemit = (transfer) =>
    transfer.from === session.me.player && unit === "money" && !about.dated && !isRemitted(transfer, settlement);
  const row = (transfer, payee = payeeOf(settlement, transfer)) =>
    h(
      ".item.transfer",
      { key: `${transfer.from} ${transfer.to}` },
      h(
        ".grow",
        h(
          "p.parties",
          h("span", accountName(transfer.from)),
          icon("arrow"),
          h("span.visually-hidden", " pays "),
          h("span", accountName(transfer.to)),
        ),
        h("b.sum", inUnit(transfer.amount, unit)),
        disputesBehind(transfer, about.table),
      ),
      payee && button("Pay", () => showHowToPay(payee, transfer), { kind: "small primary" }),
      mayRemit(transfer) && button("I paid", () => remit({ ...transfer, ...about }, settlement, onChange), { kind: "small" }),
      mayRecord &&
        button("Mark paid", () => pay({ ...transfer, ...about }, settlement, onChange), { kind: "small" }),
    );
  return list(due.map((transfer) => row(transfer)));
}

/** Whether the lock keeps this phone from recording anything on that day. */
export const isLockedOut = (date) => !may("owner") && date <= (session.club.locked_through ?? "");

export function routing(form, names, onChange) {
  const options = [
    { value: null, label: "Fewest payments" },
    ...names.map((name) => ({ value: name, label: `All through ${name}` })),
  ];
  return select({
    label: "Plan",
    options,
    value: form.through,
    onchange: (name) => onChange((form.through = name)),
  });
}

export const payments = (all, onChange) =>
  all.length
    ? list(
        all.map((one) =>
          entry(one, `${accountName(one.from)} paid ${accountName(one.to)}`, "payments", onChange),
        ),
      )
    : empty("No payments yet.");

/** A payment, a posting or an expense, which an owner can take back. */
export function entry(one, title, collection, onChange) {
  const form = { reason: "" };
  const countsOn = !one.table && day(one.dated) !== day(one.recorded_at) && `counts on ${day(one.dated)}`;
  const reverse = () =>
    formSheet("Take it back?", {
      fields: () => [
        h("p", `${title}, ${inUnit(one.amount, one.unit)}. It stays in the books, marked as taken back.`),
        reasonField(form, { required: false }),
      ],
      label: "Take it back",
      kind: "danger",
      submit: () => post(clubPath(`/${collection}/${one.id}/reversal`), form).then(onChange),
    });
  return item({
    title,
    detail: [moment(one.recorded_at), countsOn, one.reason, one.reversal?.reason].filter(Boolean).join(" · "),
    after: [
      one.reversal && badge("Taken back"),
      h(one.reversal ? "s.score" : "b.score", inUnit(one.amount, one.unit)),
    ],
    onclick: may("owner") && !one.reversal && reverse,
  });
}
