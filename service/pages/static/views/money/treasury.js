// The treasurer's work: dues, prizes, write-offs, and locking a season.

import { post, postOnce } from "../../data/api.js";
import { clubPath, enterClub, may, playerNames, session } from "../../data/session.js";
import { button, choice, disclosure, notice, select, textField } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day, plural, sum, today } from "../../lib/format.js";
import { formSheet } from "../../lib/sheet.js";
import { bound, reasonField } from "../fields.js";
import { list, own, panel } from "../parts.js";
import { dayWithin, period, seasonOf } from "../period.js";
import { amountField, inUnit } from "./amounts.js";
import { entry } from "./paying.js";
import { editSeason, seasonList } from "./seasons.js";

const KINDS = { dues: "Dues", prize: "Prize", write_off: "Write-off" };
const LISTED = { ...KINDS, entry_fee: "Entry fee" };

export function treasury(postings, balances, onChange) {
  const locked = session.club.locked_through;
  if (!may("owner") && !postings.length && !locked) return null;
  const row = (one) => entry(one, `${LISTED[one.kind]}: ${one.player}`, "postings", onChange);
  // Dues that were charged in one step can be taken back in one.
  function batch({ id }) {
    const standing = postings.filter((one) => one.batch === id && !one.reversal);
    const all = { ...standing[0], id, amount: sum(standing.map(({ amount }) => amount)) };
    return standing.length > 1 && entry(all, `Dues: all ${standing.length} together`, "dues", onChange);
  }
  return panel(
    "The season",
    h("p.muted", locked ? `The books are locked through ${day(locked)}.` : "The books are not locked."),
    postings.length > 0 &&
      disclosure("Dues, prizes and write-offs", list(postings.flatMap((one) => [row(one), batch(one)]))),
    may("owner") && session.seasons.length > 0 && disclosure("Seasons", seasonList()),
    may("owner") &&
      h(
        ".row",
        button("Name a season", () => editSeason(), { kind: "small" }),
        button("Dues or a prize", () => newPosting(balances, onChange), { kind: "small" }),
        button("Lock the books", lock, { kind: "small" }),
      ),
  );
}

const position = (player, balance) =>
  balance ? `${player} ${balance < 0 ? "owes" : "is owed"} ${inUnit(Math.abs(balance))}` : `${player} is square`;

function newPosting(balances, onChange) {
  const members = session.players.filter(({ anonymised }) => !anonymised).map(({ name }) => name);
  const form = { kind: "dues", player: playerNames()[0], players: members, reason: "" };
  const when = { day: dayWithin(period()) ?? today() };
  const send = postOnce();
  const options = Object.entries(KINDS).map(([value, label]) => ({ value, label }));
  const isDues = () => form.kind === "dues";
  const seasons = () => session.seasons.filter(({ from, until }) => from <= when.day && when.day <= until);
  const balance = () => own(balances, form.player) ?? 0;
  const isTooMuch = () => form.kind === "write_off" && form.amount > Math.abs(balance());
  function writingOff() {
    const left = balance() - Math.sign(balance()) * form.amount;
    const after = isTooMuch() ? " No more can be written off." : ` Afterwards ${position(form.player, left)}.`;
    const now = `Over all time, ${position(form.player, balance())}.`;
    return notice(isTooMuch() ? "warn" : null, now, form.amount > 0 && after);
  }
  function submit() {
    const { kind, player, players, ...rest } = form;
    const dated = when.day === today() ? undefined : when.day;
    const who = isDues() ? { players } : { kind, player };
    return send(clubPath(isDues() ? "/dues" : "/postings"), { ...rest, ...who, dated }).then(onChange);
  }
  return formSheet("Between players and the house", {
    fields: () => [
      choice({ label: "Kind", kind: "segmented", options, ...bound(form, "kind") }),
      isDues()
        ? choice({ label: "Who pays", options: members, many: true, ...bound(form, "players") })
        : select({ label: "Player", options: playerNames(), ...bound(form, "player") }),
      amountField(form),
      form.kind === "write_off" && writingOff(),
      session.seasons.length > 0 &&
        choice({
          label: "For the season",
          options: session.seasons.map((season) => ({ value: season.id, label: season.name })),
          value: (seasons().find((one) => one === seasonOf(period())) ?? seasons()[0])?.id,
          onchange: (id) => (when.day = dayWithin(session.seasons.find((one) => one.id === id)) ?? today()),
        }),
      textField({ label: "Counts on", type: "date", required: true, ...bound(when, "day") }),
      session.seasons.length > 0 && !seasons().length && notice("warn", "That day is in no season."),
      reasonField(form, { required: false }),
      isDues() &&
        form.amount > 0 &&
        h(
          "p",
          { role: "status" },
          `${inUnit(form.amount)} each from ${plural(form.players.length, "player")}: ${inUnit(form.amount * form.players.length)} in all.`,
        ),
    ],
    label: "Post it",
    ready: () => (isDues() ? form.players.length > 0 : !isTooMuch()),
    submit,
  });
}

function lock() {
  const form = { through: period().until || session.club.locked_through };
  const hint =
    "Up to this day, only an owner can change a table or record a payment. Clear it to lift the lock.";
  return formSheet("Lock the books", {
    fields: () => textField({ label: "Through", type: "date", hint, ...bound(form, "through") }),
    submit: () => post(clubPath("/lock"), { through: form.through || null }).then(() => enterClub()),
  });
}
