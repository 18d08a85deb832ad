// Changing what was recorded. The log keeps the old actions, and the hand's history says who and why.

import { withSigns } from "../../cards/written.js";
import { ABOUT_A_HAND } from "../../games/ahead.js";
import { editAction, newAction } from "../../games/index.js";
import { Refused, get } from "../../data/api.js";
import { notice } from "../../lib/controls.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/language.js";
import { sheet } from "../../lib/sheet.js";
import { item, list } from "../parts.js";
import { same } from "../rules-form.js";
import { amend } from "./amending.js";
import { EDITORS } from "./table-actions.js";

const NOT_EDITED = [...ABOUT_A_HAND, "close"];
const LONGEST_PAGE = 1000;
const GONE = t("Somebody has changed or removed this meanwhile. Close this, and look again.");

export const movesOf = (hand) => hand.actions.filter(({ type }) => !ABOUT_A_HAND.includes(type));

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
  // Only inside the hand. A whole forgotten hand is added from the score sheet.
  const moves = hand ? movesOf(hand) : [];
  const place = moves.indexOf(numbered);
  const canBeFollowed = place >= 0 && (place < moves.length - 1 || hand.status === "open");
  const choices = [
    !NOT_EDITED.includes(action.type) && ["edit", t("Change it"), edited],
    place > 0 && ["plus", t("Add a forgotten entry before it"), beside((added) => [...added, action])],
    canBeFollowed && ["plus", t("Add a forgotten entry after it"), beside((added) => [action, ...added])],
    ["close", t("Remove it"), () => []],
  ].filter(Boolean);
  const chosen = await sheet(t("Entry {number}", { number }), (close) => [
    notice(null, withSigns(text)),
    list(
      choices.map(([picture, title, make]) =>
        item({ title, before: icon(picture), onclick: () => close(make) }),
      ),
    ),
  ]);
  const by = await chosen?.();
  if (by) await correct(sitting, [{ action: number, replacing: action, with: by }]);
}

/** Its disputes stay until an owner rules, and so does a punter's coming or going. */
export function removeHand(sitting, hand) {
  const own = hand.actions.filter(({ type }) => !["dispute", "join", "leave"].includes(type));
  const edits = own.map(({ number, action }) => ({ action: number, replacing: action, with: [] }));
  return correct(sitting, edits, t("Remove hand {number}", hand));
}

/** `edits` are a correction's changes, but each says which one of its number's actions it is `replacing`. */
export const correct = (sitting, edits, title = t("Save the correction")) =>
  amend(sitting, {
    title,
    label: t("Correct"),
    plan: async () => ({ type: "correct", changes: await changesFor(sitting, edits) }),
    reason: { placeholder: t("What was wrong?") },
  });

/** Taking back an undo restores what it took. */
export const takeBack = (sitting, { action, undoes }, intro) =>
  amend(sitting, {
    title: undoes ? t("Bring this back") : t("Take this back"),
    label: undoes ? t("Bring it back") : t("Take it back"),
    plan: () => ({ type: "undo", action }),
    intro,
    reason: { placeholder: undoes ? t("Why should it stand?") : t("Why should it go?") },
  });

/** A number may stand for several actions, and a change replaces them all, so the others are read afresh. */
async function changesFor({ path }, edits) {
  const [slots, changes] = [new Map(), new Map()];
  for (const { action: number, replacing, with: by } of edits) {
    if (replacing && !slots.has(number)) {
      const limit = Math.min(edits.length, LONGEST_PAGE);
      const { items } = await get(`${path}/actions`, { after: number - 1, limit });
      for (const slot of items) slots.set(slot.number, slot.actions);
    }
    const contents = changes.get(number) ?? slots.get(number);
    const place = contents?.findIndex((one) => same(one, replacing));
    if (place < 0) throw new Refused({ detail: GONE });
    changes.set(number, contents ? [...contents.slice(0, place), ...by, ...contents.slice(place + 1)] : by);
  }
  return [...changes].map(([action, contents]) => ({ action, with: contents }));
}
