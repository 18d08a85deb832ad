// What can be done about an entry that is held, short of discarding it. None changes whom it charges unseen.

import * as outbox from "../../data/outbox.js";
import { OPENERS } from "../../games/ahead.js";
import { editHeld, hasForm } from "../../games/index.js";
import { listed } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { go } from "../parts.js";
import { rematch } from "./ending.js";
import { EDITORS } from "./table-actions.js";

/**
 * @typedef {any} Sitting As `atTable` makes it.
 * @typedef {{ type: string, player?: string, dealer?: string, players?: string[], amount?: number }} Action
 * @typedef {{ code: string, status: number, version?: number, action?: number, player?: string,
 *   can_be_as_played?: boolean }} Problem
 * @typedef {{ action: number, earlier: Action[], later: Action[], what: string }} Before
 * @typedef {{ key: string, version: number, actions: Action[], problem: Problem, before?: Before,
 *   hand?: import("../../games/seating.js").Shown }} Entry
 * @typedef {{ label: string, act: () => unknown }} Offer
 */

/**
 * The offers, best first, and a `note` if they need one.
 * @type {(sitting: Sitting, entry: Entry, behind: Entry[]) => { note?: string, offers: Offer[] }}
 */
export function remedies(sitting, entry, behind) {
  const { table } = sitting;
  const { problem, hand } = entry;
  const isConflict = problem.code === "stale_version";
  // Nobody can choose well before the page shows the table that refused it.
  if (table.version < (isConflict ? (problem.version ?? 0) : entry.version)) return { offers: [] };
  if (isConflict && outbox.rewrites(entry)) return { offers: [] };
  if (table.winners?.length && !table.tournament && outbox.opensAHand(entry) && !isConflict)
    return afterTheEnd(sitting, entry, behind);
  if (hand?.open && hand.number !== table.hand?.number) return tooLate(entry);

  // Otherwise it keeps its version, so that a conflict which has arisen since is still caught.
  const version = isConflict ? table.version : entry.version;
  /** @type {(actions: Action[]) => Entry} */
  const holding = (actions) => ({
    ...entry,
    version,
    actions,
    before: placeFor(sitting, { ...entry, actions }),
  });
  /** @type {(label: string, actions: Action[]) => Offer} */
  const offer = (label, actions) => ({ label, act: () => outbox.resend(holding(actions)) });

  const { before } = holding(entry.actions);
  const movesBack = before && !entry.before;
  const mayPass = problem.status !== 422 || table.version > entry.version || movesBack;
  const again = isConflict ? t("Record mine too") : movesBack ? t("Record it there") : t("Try again");
  const asPlayed = entry.actions.map((action, place) =>
    place + 1 === problem.action ? { ...action, as_played: true } : action,
  );
  const offers = [
    problem.code === "insufficient_chips" && rebuy(sitting, entry, behind),
    problem.can_be_as_played && offer(t("Record it as played"), asPlayed),
    mayPass && offer(again, entry.actions),
    editing(sitting, entry, holding),
  ];
  return { note: before && t("It will go in before {what}.", before), offers: offers.filter((one) => !!one) };
}

/** @type {(entry: Entry) => { note: string, offers: Offer[] }} */
function tooLate(entry) {
  const all = [entry, ...outbox.restOfHand(entry)];
  const label = tn("Discard the hand's {count} entry", "Discard the hand's {count} entries", all.length);
  return {
    note: t("It is for hand {number}, which is not in play. To change that hand, correct it under Scores.", {
      number: entry.hand?.number,
    }),
    offers: all.length > 1 ? [{ label, act: () => outbox.discard(...all) }] : [],
  };
}

/**
 * With no connection the phone could not tell that the game was over, and the players went on to the next.
 * @type {(sitting: Sitting, entry: Entry, behind: Entry[]) => { offers: Offer[] }}
 */
function afterTheEnd(sitting, entry, behind) {
  async function act() {
    const table = await rematch(sitting);
    const hands = [entry, ...behind].filter(({ hand }) => hand);
    // As if to a new table, so that any hands that another phone has put there meanwhile are pointed out.
    for (const { actions, hand } of hands) outbox.add({ id: table.id, version: 1 }, actions, { hand });
    outbox.discard(...hands);
    go(`/tables/${table.id}`);
  }
  return { offers: [{ label: t("Record in the rematch"), act }] };
}

/**
 * A hand that was played before one of its people left, or before the open hand was dealt, belongs ahead of that.
 * @type {(sitting: Sitting, entry: Entry) => Before | undefined}
 */
function placeFor({ table, hands, recent }, entry) {
  if (!outbox.opensAHand(entry)) return;
  /** @type {[{ name: string }[], { slot: number, status: string }[], { number: number, actions: Action[] }[]]} */
  const [seats, played, slots] = [table.seats, hands, recent];
  const [{ type, dealer, players = [] }] = entry.actions;
  const gone = [...new Set([dealer, ...players])].filter((one) => !seats.some(({ name }) => name === one));

  const stored = slots.flatMap((slot) => slot.actions.map((action, place) => ({ ...action, slot, place })));
  const obstacles = [
    ...gone.map((player) => stored.filter((one) => one.type === "leave" && one.player === player).at(-1)),
    table.hand && stored.filter((one) => one.type === "deal").at(-1),
  ];
  const first = stored.find((one) => obstacles.includes(one));
  if (!first) return;
  const { number, actions } = first.slot;
  // A deal stays open, so no other hand can follow it.
  if (type === "deal" && played.some(({ slot, status }) => status !== "void" && slot >= number)) return;
  const what =
    first.type === "deal"
      ? t("hand {open}", { open: table.hand.number })
      : t("{players} left", { players: listed(gone) });
  return { action: number, earlier: actions.slice(0, first.place), later: actions.slice(first.place), what };
}

/** @type {(sitting: Sitting, entry: Entry, behind: Entry[]) => Offer} */
function rebuy(sitting, entry, behind) {
  const player = entry.problem.player ?? entry.actions[0].player;
  const waiting = behind.find(({ actions: [first] }) => first.type === "buy_in" && first.player === player);
  if (waiting) {
    const label = tn(
      "Put {player}'s {count} chip in first",
      "Put {player}'s {count} chips in first",
      waiting.actions[0].amount ?? 0,
      { player },
    );
    return { label, act: () => outbox.resend(entry, waiting) };
  }
  async function act() {
    const actions = await EDITORS.buy_in(sitting, { type: "buy_in", player });
    if (actions) outbox.resend(entry, outbox.newEntry(sitting.id, actions));
  }
  return { label: t("Buy in first"), act };
}

/**
 * Opens the entry's own form, if it has one.
 * @type {(sitting: Sitting, entry: Entry, holding: (actions: Action[]) => Entry) => Offer | undefined}
 */
function editing(sitting, { actions: [action, ...more], hand }, holding) {
  const { context, table } = sitting;
  const isInAHand = hasForm(context, action) && (table.hand || OPENERS.includes(action.type));
  if (more.length || !(isInAHand || EDITORS[action.type])) return;
  // The form shows an open hand as it now is.
  const shown = hand?.open ? { ...hand, dealer: table.hand.dealer, players: table.hand.players } : hand;
  /** @type {(edited: Action) => Entry} */
  const mended = (edited) => ({ ...holding([edited]), hand: shown });
  /** @param {Action} edited */
  const preview = (edited) => sitting.previewAlone(outbox.body(mended(edited)));
  async function act() {
    const edited = isInAHand
      ? await editHeld(context, action, preview)
      : (await EDITORS[action.type](sitting, action))?.[0];
    if (edited) outbox.resend(mended(edited));
  }
  return { label: t("Edit"), act };
}
