// Undo takes back the last thing done on this screen: a card of a half-entered coup or row, or else an action.

import { nameOf } from "../../cards/pack.js";
import { withSigns } from "../../cards/written.js";
import * as outbox from "../../data/outbox.js";
import { told, undoing } from "../../data/recent.js";
import { may } from "../../data/session.js";
import { OWNERS_ONLY } from "../../games/ahead.js";
import { kitFor } from "../../games/index.js";
import { liveScene } from "../../games/scene.js";
import { t } from "../../lib/language.js";
import { spoken } from "./spoken.js";

/** @param {any} sitting As `atTable` makes it. */
export function undoer(sitting) {
  // A bet may be entered in the middle of a coup, and is then more recent than its cards.
  let since = { cards: 0, entries: 0 };

  /** @returns {string[][]} */
  function laid() {
    const kit = kitFor(sitting.context.game);
    return kit.laid?.(liveScene(sitting.context, kit.follower)) ?? [];
  }

  const lastStored = () => undoing(sitting.recent, sitting.context.pending).left[0];

  return {
    watch() {
      const cards = laid().flat().length;
      if (cards !== since.cards) since = { cards, entries: 0 };
    },

    entered() {
      since.entries += 1;
    },

    canUndo() {
      const { table, recent } = sitting;
      const stored = lastStored();
      const isOurs = may("owner") || !stored?.actions.some(({ type }) => OWNERS_ONLY.includes(type));
      const mayBeStored = stored ? isOurs : recent.length < table.version - 1;
      return Boolean(mayBeStored || outbox.lastAhead(table) || laid().flat().length);
    },

    /** @returns {string} What it took back. */
    undo() {
      const card =
        !since.entries &&
        laid()
          .filter((cards) => cards.length)
          .at(-1)
          ?.pop();
      if (card) return nameOf(card);
      since.entries = Math.max(0, since.entries - 1);
      const [queued, stored] = [outbox.lastAhead(sitting.table), lastStored()];
      outbox.undo(sitting.table, stored?.undoes && stored.number);
      if (queued) return spoken(queued.actions, sitting.context.game);
      return stored ? withSigns(told(stored)) : t("the last entry that stands.");
    },
  };
}
