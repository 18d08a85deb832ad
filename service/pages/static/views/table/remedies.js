// What can be done about an entry that is held, short of discarding it. None changes whom it charges unseen.

import { get } from "../../data/api.js";
import * as outbox from "../../data/outbox.js";
import { OPENERS } from "../../games/ahead.js";
import { editHeld, hasForm } from "../../games/index.js";
import { listed, plural } from "../../lib/format.js";
import { EDITORS } from "./table-actions.js";

/**
 * @typedef {any} Sitting As `atTable` makes it.
 * @typedef {{ type: string, player?: string, dealer?: string, players?: string[], amount?: number }} Action
 * @typedef {{ code: string, status: number, version?: number, action?: number, player?: string,
 *   can_be_as_played?: boolean }} Problem
 * @typedef {{ key: string, version: number, actions: Action[], problem: Problem, before?: object,
 *   hand?: import("../../games/seating.js").Shown }} Entry
 * @typedef {{ label: string, act: () => unknown }} Offer
 * @typedef {{ action: number, isIt: (action: Action) => boolean, what: string }} Obstacle
 */

/**
 * The offers, best first, and a `note` if they need one.
 * @type {(sitting: Sitting, entry: Entry, behind: Entry[]) => { note?: string, offers: Offer[] }}
 */
export function remedies(sitting, entry, behind) {
  const { table } = sitting;
  const { problem, hand } = entry;
  const isConflict = problem.code === "stale_version";
  // Nobody can choose well before the page shows what the other phone did.
  if (isConflict && (outbox.isUndo(entry) || table.version < (problem.version ?? 0))) return { offers: [] };
  if (hand?.open && hand.number !== table.hand?.number && table.version >= entry.version)
    return tooLate(entry);

  // Otherwise it keeps its version, so that a conflict which has arisen since is still caught.
  const version = isConflict ? table.version : entry.version;
  /** @type {(actions?: Action[]) => Promise<Entry>} */
  const placed = async (actions = entry.actions) => {
    const obstacle = obstacleTo(sitting, { ...entry, actions });
    const before = obstacle && (await placeBefore(sitting, obstacle));
    // Its form showed the open hand as it now is.
    const seen = hand?.open &&
      actions !== entry.actions && { dealer: table.hand?.dealer, players: table.hand?.players };
    return { ...entry, version, actions, before, hand: hand && { ...hand, ...seen } };
  };
  /** @type {(actions?: Action[]) => Promise<void>} */
  const resend = async (actions) => outbox.resend(entry, await placed(actions));

  const obstacle = obstacleTo(sitting, entry);
  const mayPass = problem.status !== 422 || table.version > entry.version || (obstacle && !entry.before);
  const asPlayed = entry.actions.map((action, place) =>
    place + 1 === problem.action ? { ...action, as_played: true } : action,
  );
  const edit = editor(sitting, entry, placed);
  const offers = [
    problem.code === "insufficient_chips" && rebuy(sitting, entry, behind),
    problem.can_be_as_played && { label: "Record it as played", act: () => resend(asPlayed) },
    mayPass && { label: isConflict ? "Record mine too" : "Try again", act: () => resend() },
    edit && { label: "Edit", act: () => edit().then((actions) => actions && resend(actions)) },
  ];
  return {
    note: obstacle && `It will go in before ${obstacle.what}.`,
    offers: offers.filter((offer) => !!offer),
  };
}

/** @type {(entry: Entry) => { note: string, offers: Offer[] }} */
function tooLate(entry) {
  const all = [entry, ...outbox.restOfHand(entry)];
  const label = `Discard the hand's ${plural(all.length, "entry", "entries")}`;
  return {
    note: `It is for hand ${entry.hand?.number}, which is not in play. To change that hand, correct it under Scores.`,
    offers: all.length > 1 ? [{ label, act: () => outbox.discard(...all) }] : [],
  };
}

/**
 * A hand that was played before one of its people left, or before the open hand was dealt, belongs ahead of that.
 * @type {(sitting: Sitting, entry: Entry) => Obstacle | undefined}
 */
function obstacleTo({ table, hands, recent }, entry) {
  if (!outbox.opensAHand(entry)) return;
  const [{ type, dealer, players = [] }] = entry.actions;
  /** @type {{ name: string }[]} */
  const seats = table.seats;
  const gone = [...new Set([dealer, ...players])].filter((one) => !seats.some(({ name }) => name === one));
  /** @type {import("../../data/recent.js").Slot[]} */
  const slots = recent;
  /** @type {{ number: number, slot: number, status: string }[]} */
  const played = hands;

  /** @type {Obstacle[]} */
  const obstacles = gone.flatMap((player) => {
    const isIt = (/** @type {Action} */ action) => action.type === "leave" && action.player === player;
    const slot = slots.filter(({ actions }) => actions.some(isIt)).at(-1);
    return slot ? { action: slot.number, isIt, what: `${listed(gone)} left` } : [];
  });
  const open = played.find(({ number }) => number === table.hand?.number);
  if (open)
    obstacles.push({
      action: open.slot,
      isIt: (action) => action.type === "deal",
      what: `hand ${open.number}`,
    });
  const [first] = obstacles.sort((one, other) => one.action - other.action);
  // A deal stays open, so no other hand can follow it.
  const isFollowed = played.some(({ slot, status }) => status !== "void" && slot >= first?.action);
  return type === "deal" && isFollowed ? undefined : first;
}

/** @type {(sitting: Sitting, obstacle: Obstacle) => Promise<object>} */
async function placeBefore({ path }, { action, isIt, what }) {
  /** @type {{ items: { actions: Action[] }[] }} */
  const { items } = await get(`${path}/actions`, { after: action - 1, limit: 1 });
  const { actions } = items[0];
  const place = actions.map(isIt).lastIndexOf(true);
  const reason = `Played before ${what}, and sent late`;
  return { action, earlier: actions.slice(0, place), later: actions.slice(place), reason };
}

/** @type {(sitting: Sitting, entry: Entry, behind: Entry[]) => Offer} */
function rebuy(sitting, entry, behind) {
  const player = entry.problem.player ?? entry.actions[0].player;
  const waiting = behind.find(({ actions: [first] }) => first.type === "buy_in" && first.player === player);
  if (waiting) {
    const label = `Put ${player}'s ${plural(waiting.actions[0].amount, "chip")} in first`;
    return { label, act: () => outbox.resend(entry, {}, waiting) };
  }
  async function act() {
    const actions = await EDITORS.buy_in(sitting, { type: "buy_in", player });
    if (actions) outbox.resend(entry, {}, outbox.newEntry(sitting.id, actions));
  }
  return { label: "Buy in first", act };
}

/**
 * Opens the entry's own form, if it has one.
 * @param {Sitting} sitting
 * @param {Entry} entry
 * @param {(actions: Action[]) => Promise<Entry>} placed
 * @returns {(() => Promise<Action[] | null>) | undefined}
 */
function editor(sitting, { actions: [action, ...more], hand }, placed) {
  if (more.length) return;
  if (EDITORS[action.type]) return () => EDITORS[action.type](sitting, action);
  if (!hasForm(sitting.context, action) || !(hand || sitting.table.hand || OPENERS.includes(action.type)))
    return;
  const preview = async (/** @type {Action} */ edited) =>
    sitting.previewAlone(outbox.body(await placed([edited])));
  return async () => {
    const edited = await editHeld(sitting.context, hand, action, preview);
    return edited && [edited];
  };
}
