// The treasurer's work: dues, prizes, write-offs, and locking a season.

import { post, postOnce } from "../../data/api.js";
import { clubPath, enterClub, may, playerNames, session } from "../../data/session.js";
import { button, choice, disclosure, notice, select, textField } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day, sum, today } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { formSheet } from "../../lib/sheet.js";
import { bound, reasonField } from "../fields.js";
import { list, own, panel } from "../parts.js";
import { dayWithin, period, seasonOf } from "../period.js";
import { amountField, inUnit, position } from "./amounts.js";
import { entry } from "./paying.js";
import { editSeason, seasonList } from "./seasons.js";

const KINDS = { dues: t("Dues"), prize: t("Prize"), write_off: t("Write-off") };
const LISTED = { ...KINDS, entry_fee: t("Entry fee") };

export function treasury(postings, balances, onChange) {
  const locked = session.club.locked_through;
  if (!may("owner") && !postings.length && !locked) return null;
  const row = (one) => entry(one, t("{kind}: {player}", { kind: LISTED[one.kind], player: one.player }), "postings", onChange);
  // Dues that were charged in one step can be taken back in one.
  function batch({ id }) {
    const standing = postings.filter((one) => one.batch === id && !one.reversal);
    const all = { ...standing[0], id, amount: sum(standing.map(({ amount }) => amount)) };
    return standing.length > 1 && entry(all, t("Dues: all {count} together", { count: standing.length }), "dues", onChange);
  }
  return panel(
    t("The season"),
    h("p.muted", locked ? t("The books are locked through {day}.", { day: day(locked) }) : t("The books are not locked.")),
    postings.length > 0 &&
      disclosure(t("Dues, prizes and write-offs"), list(postings.flatMap((one) => [row(one), batch(one)]))),
    may("owner") && session.seasons.length > 0 && disclosure(t("Seasons"), seasonList()),
    may("owner") &&
      h(
        ".row",
        button(t("Name a season"), () => editSeason(), { kind: "small" }),
        button(t("Dues or a prize"), () => newPosting(balances, onChange), { kind: "small" }),
        button(t("Lock the books"), lock, { kind: "small" }),
      ),
  );
}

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
    const after = isTooMuch() ? t("No more can be written off.") : t("Afterwards {position}.", { position: position(form.player, left) });
    const now = t("Over all time, {position}.", { position: position(form.player, balance()) });
    return notice(isTooMuch() ? "warn" : null, now, form.amount > 0 && ` ${after}`);
  }
  function submit() {
    const { kind, player, players, ...rest } = form;
    const dated = when.day === today() ? undefined : when.day;
    const who = isDues() ? { players } : { kind, player };
    return send(clubPath(isDues() ? "/dues" : "/postings"), { ...rest, ...who, dated }).then(onChange);
  }
  return formSheet(t("Between players and the house"), {
    fields: () => [
      choice({ label: t("Kind"), kind: "segmented", options, ...bound(form, "kind") }),
      isDues()
        ? choice({ label: t("Who pays"), options: members, many: true, ...bound(form, "players") })
        : select({ label: t("Player"), options: playerNames(), ...bound(form, "player") }),
      amountField(form),
      form.kind === "write_off" && writingOff(),
      session.seasons.length > 0 &&
        choice({
          label: t("For the season"),
          options: session.seasons.map((season) => ({ value: season.id, label: season.name })),
          value: (seasons().find((one) => one === seasonOf(period())) ?? seasons()[0])?.id,
          onchange: (id) => (when.day = dayWithin(session.seasons.find((one) => one.id === id)) ?? today()),
        }),
      textField({ label: t("Counts on"), type: "date", required: true, ...bound(when, "day") }),
      session.seasons.length > 0 && !seasons().length && notice("warn", t("That day is in no season.")),
      reasonField(form, { required: false }),
      isDues() &&
        form.amount > 0 &&
        h(
          "p",
          { role: "status" },
          tn("{amount} each from {count} player: {total} in all.", "{amount} each from {count} players: {total} in all.", form.players.length, {
            amount: inUnit(form.amount),
            total: inUnit(form.amount * form.players.length),
          }),
        ),
    ],
    label: t("Post it"),
    ready: () => (isDues() ? form.players.length > 0 : !isTooMuch()),
    submit,
  });
}

function lock() {
  const form = { through: period().until || session.club.locked_through };
  const hint =
    t("Up to this day, only an owner can change a table or record a payment. Clear it to lift the lock.");
  return formSheet(t("Lock the books"), {
    fields: () => textField({ label: t("Through"), type: "date", hint, ...bound(form, "through") }),
    submit: () => post(clubPath("/lock"), { through: form.through || null }).then(() => enterClub()),
  });
}
