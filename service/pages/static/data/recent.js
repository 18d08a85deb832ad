// A table's latest actions, kept on the phone so that it knows, with no connection, what Undo takes back.

import { t } from "../lib/language.js";
import { get, items } from "./api.js";

const KEPT = 100;

/**
 * @typedef {{ type: string, action?: number }} Action
 * @typedef {{ number: number, text: string, action: Action }} Numbered
 *
 * @typedef {object} Slot What one action's number stands for now, as `GET /actions` gives it.
 * @property {number} number
 * @property {Action[]} actions
 * @property {string} text
 * @property {number[]} corrects
 * @property {string} [reason]
 * @property {number | null} [undoes]
 * @property {{ seated: string[], next: string | null }} [before] The seats before a `leave`.
 */

/**
 * `known` brought up to `table`, or null if the table has moved on since it was read. Nearly every action is in
 * a hand, and so needs no request of its own.
 * @param {{ id: string, version: number }} table
 * @param {{ actions: Numbered[] }[]} hands
 * @param {Slot[]} known
 * @returns {Promise<Slot[] | null>}
 */
export async function readRecent({ id, version }, hands, known) {
  const after = Math.max(0, version - 1 - KEPT);
  const inHands = new Map(slotsOf(hands, after).map((slot) => [slot.number, slot]));
  const byNumber = new Map([...inHands, ...known.map((slot) => /** @type {const} */ ([slot.number, slot]))]);
  const numbers = Array.from({ length: version - 1 - after }, (_, place) => after + place + 1);
  if (!numbers.every((number) => byNumber.has(number))) {
    for (const slot of await items(`/tables/${id}/actions`, { after })) {
      if (slot.number >= version) return null;
      byNumber.set(slot.number, { ...slot, text: slot.text || inHands.get(slot.number)?.text });
    }
  }
  const slots = numbers.flatMap((number) => byNumber.get(number) ?? []);
  for (const slot of slots.filter(({ actions }) => actions.some(({ type }) => type === "leave"))) {
    slot.before =
      known.find(({ number }) => number === slot.number)?.before ?? (await seatsAt(id, slot.number));
  }
  return slots;
}

/** @type {(hands: { actions: Numbered[] }[], after: number) => Slot[]} */
function slotsOf(hands, after) {
  const all = hands.flatMap((hand) => hand.actions).filter(({ number }) => number > after);
  return [...new Set(all.map(({ number }) => number))].map((number) => {
    const parts = all.filter((one) => one.number === number);
    const text = parts.map((one) => one.text).join(" ");
    return { number, actions: parts.map((one) => one.action), text, corrects: [] };
  });
}

/** @type {(id: string, version: number) => Promise<Slot["before"]>} */
async function seatsAt(id, version) {
  /** @type {{ seats: { name: string }[], next_dealer: string | null }} */
  const table = await get(`/tables/${id}`, { at: version });
  return { seated: table.seats.map(({ name }) => name), next: table.next_dealer };
}

/**
 * What the `pending` undos take back, and what is `left` for further ones. Both start from the latest.
 * @param {Slot[]} recent
 * @param {Action[]} pending
 */
export function undoing(recent, pending) {
  /** @type {Slot[]} */
  const undone = [];
  const left = undoable(recent);
  for (const { type, action } of pending) {
    const place = action ? left.findIndex(({ number }) => number === action) : 0;
    if (type === "undo" && place >= 0) undone.push(...left.splice(place, 1));
  }
  return { undone, left };
}

/** @type {(recent: Slot[]) => Slot[]} */
function undoable(recent) {
  const gone = new Set();
  return [...recent].reverse().filter(({ number, actions, corrects, undoes, reason }) => {
    if (gone.has(number)) return false;
    if (undoes) gone.add(undoes);
    // Undo passes over its own work, but not over what was taken back for a reason.
    return (!undoes || reason) && (corrects.length > 0 || actions.some(({ type }) => type !== "dispute"));
  });
}

/** @type {(slot: Slot) => string} */
export function told({ text, corrects, undoes, reason }) {
  if (undoes) return t("Entry {number} is taken back.", { number: undoes });
  if (corrects.length) return reason ? t("A correction: {reason}", { reason }) : t("A correction.");
  return text || t("Something that has since been taken back.");
}
