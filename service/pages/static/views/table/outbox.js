// Entries that the server has not taken: waiting for a connection, or refused and waiting for a decision.

import { connection } from "../../data/api.js";
import * as outbox from "../../data/outbox.js";
import { button, disclosure } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { plural } from "../../lib/format.js";
import { confirmed } from "../../lib/sheet.js";
import { describe } from "./describe.js";

export function outboxNotice(sitting) {
  const entries = outbox.unsent(sitting.id);
  if (entries[0]?.state === "refused") return refusal(sitting, entries[0], entries.slice(1));
  if (!connection.offline) return null;
  const kept = `${plural(entries.length, "entry", "entries")} kept on this phone`;
  return h(
    ".notice.warn.outbox",
    { role: "status" },
    entries.length
      ? disclosure(
          `Out of reach: ${kept}`,
          entryList(entries),
          h("p", "They are sent, in order, once the server answers."),
        )
      : h("p", h("b", "Out of reach. "), "The scores may be behind. Anything that you enter is kept."),
  );
}

const entryList = (entries) =>
  h(
    "ol.entries",
    entries.map((entry) => h("li", entry.actions.map(describe).join("; "))),
  );

function refusal(sitting, entry, behind) {
  const { problem } = entry;
  const isConflict = problem.code === "stale_version";
  const discardAll = () =>
    confirmed("Discard them all?", "None of these entries will be recorded.", "Discard all", () =>
      outbox.discardAll(sitting.id),
    );
  return h(
    ".notice.bad.outbox.held",
    { role: "alert", key: entry.key },
    h("h2", isConflict ? "Somebody else recorded first" : "Not recorded"),
    isConflict ? meanwhile(sitting, entry) : h("p", problem.detail),
    h("p.label", "Your entry"),
    entryList([entry]),
    behind.length > 0 && disclosure(`${behind.length} more waiting behind it`, entryList(behind)),
    h(
      ".row",
      sitting.table && remedy(sitting.table, entry),
      button("Discard", () => outbox.discard(entry), { kind: "small" }),
      behind.length > 0 && button("Discard all", discardAll, { kind: "small" }),
    ),
  );
}

function meanwhile({ hands, path }, entry) {
  const actions = hands.flatMap((hand) => hand.actions).filter((action) => action.number >= entry.version);
  return [
    actions.length > 0 && [
      h("p.label", "Recorded meanwhile"),
      h(
        "ol.entries",
        actions.slice(-5).map(({ text }) => h("li", text)),
      ),
    ],
    h(
      "p",
      outbox.isUndo(entry)
        ? "Your undo was not sent, since it might take back what they did. "
        : "Check that yours is not the same thing again. ",
      h("a", { href: `#${path}/actions` }, "See every action"),
    ),
  ];
}

function remedy(table, entry) {
  const { problem } = entry;
  const offer = (label, at, actions) =>
    button(label, () => outbox.resend(entry, at, actions), { kind: "small primary" });
  if (problem.code === "stale_version") return !outbox.isUndo(entry) && offer("Record mine too", table);
  // These keep their place, so that a conflict which has arisen since is still caught.
  if (!problem.can_be_as_played) return problem.status !== 422 && offer("Try again", entry);
  const asPlayed = entry.actions.map((action, place) =>
    place + 1 === problem.action ? { ...action, as_played: true } : action,
  );
  return offer("Record it as played", entry, asPlayed);
}
