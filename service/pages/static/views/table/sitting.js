// What the pages of one table share: the table as followed, and the ways of acting on it.

import { OutOfReach, connection, request } from "../../data/api.js";
import { follow } from "../../data/following.js";
import * as outbox from "../../data/outbox.js";
import { gameNamed, may, session } from "../../data/session.js";
import { redraw } from "../../lib/dom.js";

const DOUBLE_TAP = 400;

let click = null;
addEventListener("click", (event) => (click = event), { capture: true });

/**
 * Says whether an entry is only the echo of the last: the same again at once, or made by the second half
 * of a double tap, which may have landed on whatever took the first one's place.
 */
function echoes() {
  let last = { at: -Infinity };
  return (what) => {
    const now = { what: JSON.stringify(what), at: performance.now(), click };
    const secondTap = click !== last.click && click?.detail > 1;
    if (now.at - last.at < DOUBLE_TAP && (now.what === last.what || secondTap)) return true;
    last = now;
    return false;
  };
}

export function atTable(id) {
  const sitting = follow(id);
  const isEcho = echoes();
  const draft = {};

  async function record(actions) {
    if (isEcho(actions)) return false;
    outbox.add(sitting.table, [actions].flat());
    return true;
  }

  /** As if everything in the outbox had gone first. */
  async function preview(actions) {
    await outbox.flush();
    const body = { actions: [...outbox.unsent(id).flatMap((entry) => entry.actions), actions].flat() };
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
    undo() {
      if (isEcho("undo")) return false;
      outbox.undo(sitting.table);
      return true;
    },
    /** What a game's panel is given. It stays current, for the sake of sheets that hold on to it. */
    context: {
      get table() {
        return sitting.table;
      },
      get hands() {
        return sitting.hands;
      },
      get game() {
        return gameNamed(sitting.table.game);
      },
      get canRecord() {
        return may("recorder");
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
