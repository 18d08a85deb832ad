// Changing what was recorded. The log keeps the old actions, and the hand's history says who and why.

import { editAction, newAction } from "../../games/index.js";
import { items } from "../../data/api.js";
import { load } from "../../data/loading.js";
import { notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { score } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { formSheet, sheet } from "../../lib/sheet.js";
import { reasonField } from "../fields.js";
import { grid, item, list, own } from "../parts.js";
import { EDITORS } from "./table-actions.js";

const NOT_EDITED = ["ruling", "dispute", "evidence", "close"];

/** Offers what can be done with one of a hand's actions, or (with no `hand`) one between hands. */
export async function correctAction(sitting, hand, numbered) {
  const { context } = sitting;
  const { action, number, text } = numbered;
  const edited = async () =>
    EDITORS[action.type] ? EDITORS[action.type](sitting, action) : editAction(context, hand, numbered);
  const beside = (order) => async () => {
    const forgotten = await newAction(context, hand);
    return forgotten && order([forgotten].flat());
  };
  const choices = [
    !NOT_EDITED.includes(action.type) && ["edit", "Change it", edited],
    hand && ["plus", "Add a forgotten action before it", beside((added) => [...added, action])],
    hand && ["plus", "Add a forgotten action after it", beside((added) => [action, ...added])],
    ["close", "Remove it", () => []],
  ].filter(Boolean);
  const chosen = await sheet(`Action ${number}`, (close) => [
    notice(null, text),
    list(
      choices.map(([picture, title, make]) =>
        item({ title, before: icon(picture), onclick: () => close(make) }),
      ),
    ),
  ]);
  const replacement = await chosen?.();
  if (!replacement) return;
  await correct(sitting, [
    await slotWith(sitting, number, (one) => (isSame(one, action) ? replacement : [one])),
  ]);
}

export async function removeHand(sitting, hand) {
  const numbers = [...new Set(hand.actions.map(({ number }) => number))];
  const isOurs = (one) => hand.actions.some(({ action }) => isSame(one, action));
  const isShared = (number) =>
    sitting.hands.some((other) => other !== hand && other.actions.some((one) => one.number === number));
  const emptied = (number) =>
    isShared(number)
      ? slotWith(sitting, number, (one) => (isOurs(one) ? [] : [one]))
      : { action: number, with: [] };
  await correct(sitting, await Promise.all(numbers.map(emptied)), `Remove hand ${hand.number}`);
}

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** After an earlier correction, one number may stand for several actions, and a change replaces them all. */
async function slotWith(sitting, number, replace) {
  const inHands = sitting.hands.flatMap((hand) => hand.actions).filter((one) => one.number === number);
  const contents = inHands.length
    ? inHands.map(({ action }) => action)
    : (await items(`${sitting.path}/actions`, { after: number - 1 }))[0].actions;
  const place = contents.findIndex((one) => !isSame(replace(one), [one]));
  return { action: number, with: contents.flatMap((one, at) => (at === place ? replace(one) : [one])) };
}

/** Shows what the changes would do to everybody's total, asks why, and records them. */
export function correct(sitting, changes, title = "Save the correction") {
  const form = { reason: "" };
  const correction = () => ({ type: "correct", changes, reason: form.reason });
  const before = sitting.table.balances;
  const preview = load(() => sitting.preview(correction()));
  return formSheet(title, {
    fields: () => [
      preview.error && notice("bad", preview.error.message),
      preview.value && effect(before, preview.value.balances),
      reasonField(form, { placeholder: "What was wrong?" }),
    ],
    label: "Correct",
    // What breaks a rule can still be recorded as played, which the outbox then offers.
    ready: () => !preview.error || preview.error.can_be_as_played,
    submit: () => sitting.record(correction()),
  });
}

function effect(before, after) {
  const rows = Object.entries(after).map(([name, total]) => [name, own(before, name) ?? 0, total]);
  if (rows.every(([, was, total]) => was === total)) return h("p.muted", "Nobody's total changes.");
  const cells = ([name, was, total]) => [name, score(was), h("b", score(total - was)), score(total)];
  return grid("What changes", ["Player", "Now", "Change", "After"], rows.map(cells));
}
