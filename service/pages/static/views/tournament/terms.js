// What the organiser chooses about an evening, and its end.

import { patch } from "../../data/api.js";
import { session } from "../../data/session.js";
import { button, choice, numberField, select, textField } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day } from "../../lib/format.js";
import { confirmed, formSheet } from "../../lib/sheet.js";
import { bound, moneyOf } from "../fields.js";
import { columns, go, item, list, panel, panelWith } from "../parts.js";
import { finish, onceOver } from "./drawing.js";
import { isOn, isOrganiser } from "./following.js";

/** @import { Evening, Terms } from "./following.js" */

const SEATINGS = [
  { value: "fresh", label: "New opponents" },
  { value: "standings", label: "The leaders meet" },
];

export const TIE_BREAKS = [
  { value: "none", label: "Share the rank", rule: "Equal totals share a rank." },
  { value: "best_round", label: "Best round", rule: "Equal totals are parted by the best round." },
  { value: "last_round", label: "Last round", rule: "Equal totals are parted by the last round." },
  { value: "rounds_won", label: "Most rounds won", rule: "Equal totals are parted by rounds won." },
];

/** @param {Terms} form */
export const nameField = (form) =>
  textField({ label: "Name", required: true, maxlength: 60, ...bound(form, "name") });

/** @param {Terms} form */
export function termsFields(form) {
  /** @type {(label: string, name: string, min: number, max: number, hint?: string) => unknown} */
  const count = (label, name, min, max, hint) =>
    numberField({ label, hint, min, max, stepper: true, required: true, ...bound(form, name) });
  return [
    count("Rounds", "rounds", 1, 30),
    count(
      "Hands in a round",
      "hands",
      0,
      1000,
      "For each player. With 0, a table plays until it is closed or won.",
    ),
    count(
      "Players at a table",
      "table_size",
      2,
      31,
      "Where the numbers are awkward, some tables seat one more.",
    ),
    choice({ label: "Seating", kind: "segmented", options: SEATINGS, ...bound(form, "seating") }),
    select({ label: "Equal totals", options: TIE_BREAKS, ...bound(form, "tie_break") }),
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
  const facts = {
    Date: day(tournament.played_at),
    Game: tournament.label,
    Rounds: tournament.rounds,
    "Hands in a round": tournament.hands || "No set number",
    "Players at a table": tournament.table_size,
    Seating: label(SEATINGS, tournament.seating),
    "Equal totals": label(TIE_BREAKS, tournament.tie_break),
    [`${session.club.currency} for each point or chip`]: moneyOf(tournament).rate ?? "Nothing",
    ...(tournament.stake && { [`${session.club.currency} for each game`]: tournament.stake }),
  };
  const mayChange = isOrganiser() && tournament.status !== "cancelled";
  return columns(
    panelWith(
      "The evening",
      mayChange && button("Change", () => change(evening), { kind: "quiet small" }),
      h(
        "dl.facts",
        Object.entries(facts).map(([title, text]) => h("div", h("dt", title), h("dd", text))),
      ),
    ),
    mayChange && panel("Its end", list(endings(evening))),
  );
};

/** @param {Evening} evening */
function change(evening) {
  const was = termsOf(evening.value);
  const form = { ...was };
  // Only what was changed, so as not to undo another phone's change.
  const changes = () =>
    Object.entries(form).filter(([name, value]) => value !== was[/** @type {keyof Terms} */ (name)]);
  return formSheet("Change the evening", {
    fields: () => [nameField(form), termsFields(form)],
    submit: () => patch(evening.path, Object.fromEntries(changes())).finally(evening.reload),
  });
}

/** @param {Evening} evening */
function endings(evening) {
  const { id, status, drawn } = evening.value;
  const stop = () => onceOver(evening, "Finish the evening", (confirm) => finish(evening, confirm));
  const cancel = () =>
    confirmed("Cancel this tournament?", "It leaves the club's list.", "Cancel it", () =>
      evening.send("cancellation").then(() => go("/tournaments")),
    );
  return [
    isOn(evening.value) &&
      drawn > 0 &&
      item({ title: "Finish now", detail: "With the rounds played so far.", onclick: stop }),
    status === "finished" &&
      item({
        title: "Reopen",
        detail: "To play on, or to draw another round.",
        onclick: () => evening.send("reopening"),
      }),
    item({ title: "Run another", detail: "With the same people and terms.", href: `#/new-tournament/${id}` }),
    !drawn && item({ title: "Cancel", detail: "For one that was opened by mistake.", onclick: cancel }),
  ];
}
