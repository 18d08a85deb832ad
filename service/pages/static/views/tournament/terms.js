// What the organiser chooses about an evening, and its end.

import { patch } from "../../data/api.js";
import { session } from "../../data/session.js";
import { button, choice, numberField, select, textField } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day, typed } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { confirmed, formSheet } from "../../lib/sheet.js";
import { bound, moneyOf } from "../fields.js";
import { columns, go, item, list, panel, panelWith } from "../parts.js";
import { finish, onceOver } from "./drawing.js";
import { isOn, isOrganiser } from "./following.js";

/** @import { Evening, Terms } from "./following.js" */

const SEATINGS = [
  { value: "fresh", label: t("New opponents") },
  { value: "standings", label: t("The leaders meet") },
];

export const TIE_BREAKS = [
  { value: "none", label: t("Share the rank"), rule: t("Equal totals share a rank.") },
  { value: "best_round", label: t("Best round"), rule: t("Equal totals are parted by the best round.") },
  { value: "last_round", label: t("Last round"), rule: t("Equal totals are parted by the last round.") },
  { value: "rounds_won", label: t("Most rounds won"), rule: t("Equal totals are parted by rounds won.") },
];

/** @param {Terms} form */
export const nameField = (form) =>
  textField({ label: t("Name"), required: true, maxlength: 60, ...bound(form, "name") });

/** @param {Terms} form */
export function termsFields(form) {
  /** @type {(label: string, name: string, min: number, max: number, hint?: string) => unknown} */
  const count = (label, name, min, max, hint) =>
    numberField({ label, hint, min, max, stepper: true, required: true, ...bound(form, name) });
  return [
    count(t("Rounds"), "rounds", 1, 30),
    count(
      t("Hands in a round"),
      "hands",
      0,
      1000,
      t("For each player. With 0, a table plays until it is closed or won."),
    ),
    count(
      t("Players at a table"),
      "table_size",
      2,
      31,
      t("Where the numbers are awkward, some tables seat one more."),
    ),
    choice({ label: t("Seating"), kind: "segmented", options: SEATINGS, ...bound(form, "seating") }),
    select({ label: t("Equal totals"), options: TIE_BREAKS, ...bound(form, "tie_break") }),
  ];
}

/** @type {(source: Terms) => Terms} */
export const termsOf = ({ name, table_size, rounds, hands, seating, tie_break }) => ({
  name,
  table_size,
  rounds,
  hands,
  seating,
  tie_break,
});

/** @type {(evening: Evening) => () => unknown} */
export const termsPage = (evening) => () => {
  const tournament = evening.value;
  const label = (/** @type {{ value: string, label: string }[]} */ options, /** @type {string} */ chosen) =>
    options.find(({ value }) => value === chosen)?.label;
  const { currency } = session.club;
  const { rate, stake } = moneyOf(tournament);
  const facts = [
    [t("Date"), day(tournament.played_at)],
    [t("Game"), tournament.label],
    [t("Rounds"), tournament.rounds],
    [t("Hands in a round"), tournament.hands || t("No set number")],
    [t("Players at a table"), tournament.table_size],
    [t("Seating"), label(SEATINGS, tournament.seating)],
    [t("Equal totals"), label(TIE_BREAKS, tournament.tie_break)],
    [t("{currency} for each point or chip", { currency }), rate ? typed(rate) : t("Nothing")],
    ...(stake ? [[t("{currency} for each game", { currency }), typed(stake)]] : []),
  ];
  const mayChange = isOrganiser() && tournament.status !== "cancelled";
  return columns(
    panelWith(
      t("The evening"),
      mayChange && button(t("Change"), () => change(evening), { kind: "quiet small" }),
      h(
        "dl.facts",
        facts.map(([title, text]) => h("div", h("dt", title), h("dd", text))),
      ),
    ),
    mayChange && panel(t("Finishing"), list(endings(evening))),
  );
};

/** @param {Evening} evening */
function change(evening) {
  const was = termsOf(evening.value);
  const form = { ...was };
  // Only what was changed, so as not to undo another phone's change.
  const changes = () =>
    Object.entries(form).filter(([name, value]) => value !== was[/** @type {keyof Terms} */ (name)]);
  return formSheet(t("Change the evening"), {
    fields: () => [nameField(form), termsFields(form)],
    submit: () => patch(evening.path, Object.fromEntries(changes())).finally(evening.reload),
  });
}

/** @param {Evening} evening */
function endings(evening) {
  const { id, status, drawn } = evening.value;
  const stop = () => onceOver(evening, t("Finish the evening"), (confirm) => finish(evening, confirm));
  const cancel = () =>
    confirmed(t("Cancel this tournament?"), t("It leaves the club's list."), t("Cancel the tournament"), () =>
      evening.send("cancellation").then(() => go("/tournaments")),
    );
  return [
    isOn(evening.value) &&
      drawn > 0 &&
      item({ title: t("Finish now"), detail: t("With the rounds played so far."), onclick: stop }),
    status === "finished" &&
      item({
        title: t("Reopen"),
        detail: t("To play on, or to draw another round."),
        onclick: () => evening.send("reopening"),
      }),
    item({
      title: t("Run another"),
      detail: t("With the same people and terms."),
      href: `#/new-tournament/${id}`,
    }),
    !drawn &&
      item({
        title: t("Cancel the tournament"),
        detail: t("For one that was opened by mistake."),
        onclick: cancel,
      }),
  ];
}
