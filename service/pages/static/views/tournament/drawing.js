// The organiser's hand in a round: drawing the next, finishing, and mending a draw.

import { button, choice, notice } from "../../lib/controls.js";
import { h, redraw } from "../../lib/dom.js";
import { listed } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { confirmed, formSheet } from "../../lib/sheet.js";
import { go } from "../parts.js";
import { doubts } from "./doubts.js";
import { isOn, isOrganiser, tableTitle } from "./following.js";

/** @import { Evening, Round } from "./following.js" */

/** @type {(evening: Evening) => unknown} */
export function nextStep(evening) {
  const tournament = evening.value;
  if (!(isOrganiser() && isOn(tournament))) return null;
  if (evening.isDrawing) return button(t("Drawing…"), null, { disabled: true });
  const number = tournament.drawn + 1;
  const isLast = number > tournament.rounds;
  const label = isLast ? t("Finish the evening") : t("Draw round {number}", { number });
  const step = (/** @type {boolean} */ confirm) =>
    isLast ? finish(evening, confirm) : draw(evening, number, confirm);
  return button(label, () => onceOver(evening, label, step), {
    kind: unfinished(evening).length ? null : "primary",
    key: label,
  });
}

/** @type {(evening: Evening, number: number, confirm: boolean) => Promise<void>} */
async function draw(evening, number, confirm) {
  evening.isDrawing = true;
  redraw();
  try {
    await evening.send("rounds", { number, confirm });
  } finally {
    evening.isDrawing = false;
  }
}

/** @type {(evening: Evening, confirm: boolean) => Promise<void>} */
export const finish = (evening, confirm) =>
  evening.send("finish", { confirm }).then(() => go(`${evening.path}/standings`));

/**
 * With no set number of hands, only a table that has played none is surely not done.
 * @type {(evening: Evening) => string[]}
 */
const unfinished = ({ value }) =>
  (value.draws.at(-1)?.tables ?? [])
    .filter((table) => table.playing && (table.hands_due || !table.hands))
    .map((table) => String(table.number));

/**
 * Takes a step that ends the round, asking first if a table is still playing or the standings are in doubt.
 * @type {(evening: Evening, label: string, step: (confirm: boolean) => Promise<void>) => Promise<unknown>}
 */
export function onceOver(evening, label, step) {
  const tables = unfinished(evening);
  const unsure = doubts(evening.value).join(" ");
  if (!tables.length)
    return unsure ? confirmed(t("The standings may change"), unsure, label, () => step(false)) : step(false);
  const title = tn("Table {tables} is still playing", "Tables {tables} are still playing", tables.length, {
    tables: listed(tables),
  });
  const text = t(
    "Once the round ends, scorers' codes stop recording. You can still enter the missing hands yourself.",
  );
  return confirmed(title, `${text} ${unsure}`.trim(), label, () => step(true));
}

/** @type {(round: Round) => Round["tables"]} */
const idle = ({ tables }) => tables.filter((table) => !table.hands && !table.withdrawn);

/** @type {(round: Round) => boolean} */
const isUnplayed = ({ tables }) => tables.every((table) => !table.hands || table.withdrawn);

/**
 * Says who has come or gone since the draw.
 * @type {(evening: Evening, round: Round) => unknown}
 */
export function sinceTheDraw(evening, round) {
  const { present, left, version } = evening.value;
  const seated = round.tables.flatMap((table) => table.players);
  const late = present.filter((name) => !seated.includes(name) && !round.byes.includes(name));
  const gone = idle(round).flatMap((table) => table.players.filter((name) => left.includes(name)));
  async function again() {
    await evening.send(`rounds/${round.number}/reversal`, { version });
    await draw(evening, round.number, true);
  }
  return (
    late.length + gone.length > 0 &&
    notice(
      "warn",
      late.length > 0 &&
        h("p", t("Came after the draw, and will be in the next: {names}.", { names: listed(late) })),
      gone.length > 0 && h("p", t("Left, but still seated: {names}.", { names: listed(gone) })),
      isUnplayed(round) && h("div", button(t("Draw this round again"), again, { kind: "small" })),
    )
  );
}

/** @type {(evening: Evening, round: Round) => unknown} */
export const mending = (evening, round) =>
  h(
    ".row",
    idle(round).length > 0 && button(t("Swap two seats"), () => swap(evening, round), { kind: "small" }),
    isUnplayed(round) &&
      button(t("Take back the draw"), () => takeBack(evening, round), { kind: "small", icon: "undo" }),
  );

/** @type {(evening: Evening, round: Round) => unknown} */
function takeBack(evening, { number }) {
  const { version } = evening.value;
  const text = t(
    "Its tables are withdrawn, and their scorers' codes stop working. The same players would get the same draw again.",
  );
  return confirmed(t("Take back round {number}?", { number }), text, t("Take it back"), () =>
    evening.send(`rounds/${number}/reversal`, { version }),
  );
}

/** @type {(evening: Evening, round: Round) => unknown} */
function swap(evening, round) {
  let { version } = evening.value;
  /** @type {string[]} */
  let chosen = [];
  function options() {
    const now = evening.value.draws[round.number - 1] ?? round;
    const seated = now.tables.flatMap((table) => table.players);
    return [
      ...idle(now).flatMap((table) => table.players.map((name) => ({ name, hint: tableTitle(table) }))),
      ...evening.value.present
        .filter((name) => !seated.includes(name))
        .map((name) => ({ name, hint: t("No seat") })),
    ].map(({ name, hint }) => ({ value: name, label: name, hint }));
  }
  /** @param {string[]} names */
  function onchange(names) {
    chosen = names.slice(-2);
    version = evening.value.version;
  }
  return formSheet(t("Swap two seats"), {
    fields: () => [
      choice({ label: t("Choose two"), many: true, options: options(), value: chosen, onchange }),
      evening.value.pairs && h("p.hint", t("Their partners move with them.")),
    ],
    label: t("Swap them"),
    ready: () => chosen.length === 2,
    submit: () =>
      evening.send(`rounds/${round.number}/swaps`, { player: chosen[0], other: chosen[1], version }),
  });
}
