// Who pays whom, marking it paid, and taking a payment back. A table and the club share all of it.

import { get, post, postOnce } from "../../data/api.js";
import { clubPath, may, playerNames, session } from "../../data/session.js";
import { badge, button, notice, select, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day, moment, number } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/language.js";
import { formSheet } from "../../lib/sheet.js";
import { toast } from "../../lib/toast.js";
import { disputesBehind } from "../audit/reminders.js";
import { accountName, bound, reasonField } from "../fields.js";
import { empty, item, list, own } from "../parts.js";
import { amountField, inUnit, parties } from "./amounts.js";
import { payeeOf, shareAsText, showHowToPay } from "./payees.js";
import { isRemitted, justDeclined, mayChange, remit, waitingList } from "./remitting.js";

/** Of a table or the club. Every page asks here, so that all show one plan, which paying a line does not redraw. */
export const settlementOf = (path, query = {}) => get(`${path}/settlement`, { ...query, steady: true });

function owesLess(payer, amount, mayBePaid) {
  if (!mayBePaid)
    return amount ? t("{payer} owes only {amount}.", { payer, amount }) : t("{payer} owes nothing.", { payer });
  return amount
    ? t("{payer} owes only {amount} over all time, so this may have been paid already.", { payer, amount })
    : t("{payer} owes nothing over all time, so this may have been paid already.", { payer });
}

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
      owesLess(accountName(form.from), owes() && inUnit(owes(), unit), mayBePaid()),
    ),
    toggle({
      label: t("Yes, {payer} really paid {amount}", { ...parties(form), amount: inUnit(form.amount, unit) }),
      value: isVouchedFor(),
      onchange: (yes) => (vouchedFor = yes && `${form.from} ${form.amount}`),
    }),
  ];
  const paid = await formSheet(
    isDue ? t("{payer} pays {payee}", parties(form)) : t("Record a payment"),
    {
      fields: () => [
        !isDue &&
          h(
            ".pair",
            select({ label: t("Paid by"), options, ...bound(form, "from") }),
            select({ label: t("Paid to"), options, ...bound(form, "to") }),
          ),
        form.from === form.to && notice("warn", t("Choose somebody else to be paid.")),
        isDue && h("p.muted", t("For a part payment, change the amount.")),
        amountField(form, unit),
        isQueried() && h(".stack", { key: "query" }, query()),
        reasonField(form, { label: t("Note"), required: false }),
        form.dated && h("p.hint", t("It counts on {day}, within the chosen period.", { day: day(form.dated) })),
      ],
      label: t("Record the payment"),
      ready: () => form.from !== form.to && (!isQueried() || isVouchedFor()),
      submit: () => send(clubPath("/payments"), form),
    },
  );
  if (paid) toast(t("{payer} paid {payee} {amount}.", { ...parties(paid), amount: inUnit(paid.amount, paid.unit) }));
  await onChange();
}

/**
 * `about` is added to each payment: the table that it is for, or the day that it counts on. `title` heads
 * the plan when it is shared as text. A table whose debts went into the club's cannot say that all are square.
 */
export function transfers(settlement, { title, ...paying }, onChange) {
  const { transfers: due, optimal, mine, isInTheClub } = settlement;
  const waiting = waitingList(settlement.remittances, onChange);
  if (!due.length) return [waiting, !isInTheClub && h(".empty.square", icon("check"), h("p", t("Everybody is square.")))];
  const share = () => shareAsText(title, settlement);
  return [
    waiting,
    due.map((transfer) => justDeclined(transfer, mine)),
    dueList(due, settlement, paying, onChange),
    optimal &&
      due.length > 1 &&
      h("p.hint", t("It cannot be done in fewer than {count} payments.", { count: number(due.length) })),
    h(".row", button(t("Share as text"), share, { kind: "quiet small", icon: "upload" })),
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
          h("span.visually-hidden", ` ${t("pays")} `),
          h("span", accountName(transfer.to)),
        ),
        h("b.sum", inUnit(transfer.amount, unit)),
        disputesBehind(transfer, about.table),
        mayChange(transfer, settlement),
      ),
      payee && button(t("Pay"), () => showHowToPay(payee, transfer), { kind: "small primary" }),
      mayRemit(transfer) && button(t("I paid"), () => remit({ ...transfer, ...about }, settlement, onChange), { kind: "small" }),
      mayRecord &&
        button(t("Mark paid"), () => pay({ ...transfer, ...about }, settlement, onChange), { kind: "small" }),
    );
  return list(due.map((transfer) => row(transfer)));
}

export function routing(form, names, onChange) {
  const options = [
    { value: null, label: t("Fewest payments") },
    ...names.map((name) => ({ value: name, label: t("All through {name}", { name }) })),
  ];
  return select({
    label: t("Plan"),
    options,
    value: form.through,
    onchange: (name) => onChange((form.through = name)),
  });
}

export const payments = (all, onChange) =>
  all.length
    ? list(
        all.map((one) =>
          entry(one, t("{payer} paid {payee}", parties(one)), "payments", onChange),
        ),
      )
    : empty(t("No payments yet."));

/** A payment, a posting or an expense, which an owner can take back. */
export function entry(one, title, collection, onChange) {
  const form = { reason: "" };
  const countsOn = !one.table && day(one.dated) !== day(one.recorded_at) && t("counts on {day}", { day: day(one.dated) });
  const reverse = () =>
    formSheet(t("Take it back?"), {
      fields: () => [
        h("p", t("{title}, {amount}. It stays in the books, marked as taken back.", { title, amount: inUnit(one.amount, one.unit) })),
        reasonField(form, { required: false }),
      ],
      label: t("Take it back"),
      kind: "danger",
      submit: () => post(clubPath(`/${collection}/${one.id}/reversal`), form).then(onChange),
    });
  return item({
    title,
    detail: [moment(one.recorded_at), countsOn, one.reason, one.reversal?.reason].filter(Boolean).join(" · "),
    after: [
      one.reversal && badge(t("Taken back")),
      h(one.reversal ? "s.score" : "b.score", inUnit(one.amount, one.unit)),
    ],
    onclick: may("owner") && !one.reversal && reverse,
  });
}
