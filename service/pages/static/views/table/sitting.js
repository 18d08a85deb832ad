// What the pages of one table share: the table as followed, and the ways of acting on it.

import { OutOfReach, connection, request } from "../../data/api.js";
import { draftAt } from "../../data/draft.js";
import { follow } from "../../data/following.js";
import * as outbox from "../../data/outbox.js";
import { keepReceipt } from "../../data/receipts.js";
import { isLockedOut, may, session } from "../../data/session.js";
import { gameAt } from "../../data/table-game.js";
import { ahead } from "../../games/ahead.js";
import { kitFor } from "../../games/index.js";
import { asShown } from "../../games/seating.js";
import { redraw } from "../../lib/dom.js";
import { dateOf } from "../../lib/format.js";
import { agreeing } from "../checking/agreeing.js";
import { placeInTournament } from "../tournament/place.js";
import { undoer } from "./undo.js";

export function atTable(id) {
  const sitting = follow(id);
  const { draft, keep, drop } = draftAt(id);
  const { stop } = sitting;
  const game = gameAt(sitting);
  const undoing = undoer(sitting);
  const leaving = new AbortController();
  let receipted, placing;

  const shown = (actions, hand) => [actions].flat().map((action) => asShown(sitting.context, action, hand));

  const isLocked = () => isLockedOut(dateOf(sitting.table.played_at));
  const mayChange = () => may("recorder") && !sitting.table.withdrawn && !isLocked();

  /** It changes when a hand is begun or ended. */
  function stage() {
    const { place, view } = sitting.ahead();
    return `${place} ${Boolean(view)}`;
  }

  /** `hand` is the one that the screen showed, if the actions are about a hand. */
  async function record(actions, hand) {
    const before = stage();
    outbox.add(sitting.table, shown(actions, hand), { hand });
    undoing.entered();
    // The totals, the next dealer and any word from the outbox are all above the button that was tapped.
    if (hand && stage() !== before) scrollTo(0, 0);
    return true;
  }

  /** As if everything in the outbox had gone first. Null if that cannot be known yet. */
  async function preview(actions, hand) {
    await outbox.flush();
    const queued = outbox.unsent(id).flatMap((entry) => outbox.body(entry).actions);
    try {
      return await previewAlone({ actions: [...queued, ...shown(actions, hand)] });
    } catch (error) {
      if (error.action <= queued.length) return null;
      throw error;
    }
  }

  async function previewAlone(body) {
    try {
      return (await request("POST", `/tables/${id}/preview`, { body })).content;
    } catch (error) {
      if (error instanceof OutOfReach) return null;
      throw error;
    }
  }

  return Object.assign(sitting, {
    token: session.me.token_id,
    path: `/tables/${id}`,
    record,
    preview,
    previewAlone,
    game,
    isLocked,
    /** Disputes and evidence need no such leave. */
    mayChange,
    /** The seats and the hand, as they will be once the outbox has gone. */
    ahead: () => ahead(sitting.context, kitFor(game().game).follower),
    /** In its tournament, if it is in one. */
    place: () => sitting.table?.tournament && (placing ??= placeInTournament(sitting, leaving.signal))(),
    agreeing: agreeing(sitting, leaving.signal),
    undo: undoing.undo,
    canUndo: undoing.canUndo,
    /** After each drawing, since any tap may have changed the draft. */
    drawn() {
      undoing.watch();
      keep();
      // Not for each card of an open hand.
      const reached = sitting.table.hand ? `hand ${sitting.table.hand.number}` : sitting.table.version;
      if (reached !== receipted) keepReceipt(sitting.table);
      receipted = reached;
    },
    stop() {
      stop();
      leaving.abort();
      if (sitting.table?.closed) drop();
    },
    /** What a game's panel is given. It stays current, for the sake of sheets that hold on to it. */
    context: {
      get table() {
        return sitting.table;
      },
      get hands() {
        return sitting.hands;
      },
      get first() {
        return sitting.first;
      },
      get recent() {
        return sitting.recent;
      },
      get game() {
        return game().game;
      },
      get canRecord() {
        return mayChange();
      },
      get pending() {
        return outbox.pending(sitting.table);
      },
      get offline() {
        return connection.offline;
      },
      draft,
      redraw,
      record,
      preview,
    },
  });
}
