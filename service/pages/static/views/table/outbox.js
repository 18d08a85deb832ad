// Entries that the server has not taken: waiting for a connection, or refused and waiting for a decision.

import { withSigns } from "../../cards/written.js";
import { connection } from "../../data/api.js";
import * as outbox from "../../data/outbox.js";
import { told } from "../../data/recent.js";
import { spokenSeating } from "../../games/seating.js";
import { button, disclosure } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t, tn } from "../../lib/language.js";
import { confirmed } from "../../lib/sheet.js";
import { inPlainWords } from "../refusals.js";
import { remedies } from "./remedies.js";
import { spoken } from "./spoken.js";

const LATEST = 5;

export function outboxNotice(sitting) {
  const entries = outbox.unsent(sitting.id);
  if (entries[0]?.state === "refused") return refusal(sitting, entries[0], entries.slice(1));
  if (!connection.offline) return null;
  const kept = tn(
    "Out of reach: {count} entry kept on this phone.",
    "Out of reach: {count} entries kept on this phone.",
    entries.length,
  );
  // Browsers allow the service worker, which keeps the app itself, only on https.
  const caution = !navigator.serviceWorker?.controller && h("b", " ", t("Do not reload."));
  return h(
    ".notice.warn.outbox",
    { role: "status" },
    connection.trouble && h("p", connection.trouble),
    entries.length
      ? disclosure(
          h("span", kept, caution),
          entryList(sitting, entries),
          h("p", t("They are sent, in order, once the server answers."), caution && [" ", t("Until then, this page could not be loaded again.")]),
        )
      : h("p", h("b", t("Out of reach."), " "), t("The scores may be behind. Anything that you enter is kept."), caution),
  );
}

function entryList({ table, context }, entries) {
  const line = (entry) => {
    const [{ dealer, players }] = entry.actions;
    const game = table && context.game;
    const people = game && dealer && players && h(".hint", spokenSeating(context, { dealer, players }));
    return h("li", spoken(entry.actions, game), people);
  };
  return h("ol.entries", entries.map(line));
}

function refusal(sitting, entry, behind) {
  const { problem } = entry;
  const isConflict = problem.code === "stale_version";
  const discardAll = () =>
    confirmed(t("Discard them all?"), t("None of these entries will be recorded."), t("Discard all"), () =>
      outbox.discardAll(sitting.id),
    );
  const { note, offers = [] } = sitting.table && sitting.context.game ? remedies(sitting, entry, behind) : {};
  return h(
    ".notice.bad.outbox.held",
    { role: "alert", key: entry.key },
    h("h2", isConflict ? t("Somebody else recorded first") : t("Not recorded")),
    isConflict ? meanwhile(sitting, entry) : h("p", inPlainWords(problem)),
    h("p.label", t("Your entry")),
    entryList(sitting, [entry]),
    behind.length > 0 && disclosure(tn("{count} more entry waiting behind it", "{count} more entries waiting behind it", behind.length), entryList(sitting, behind)),
    h(
      ".row.remedies",
      note && h("p", note),
      // Two phones have most often entered the same hand, so recording both is not urged.
      offers.map(({ label, act }, place) => button(label, act, { kind: place || isConflict ? "small" : "small primary", key: label })),
      button(t("Discard it"), () => outbox.discard(entry), { kind: "small" }),
      behind.length > 0 && button(t("Discard all"), discardAll, { kind: "small" }),
    ),
  );
}

function meanwhile({ table, recent, path }, entry) {
  const theirs = recent.filter(({ number }) => number >= entry.version).slice(-LATEST);
  const unlisted = table?.version - entry.version - theirs.length;
  return [
    theirs.length > 0 && [
      h("p.label", unlisted > 0 ? tn("Recorded meanwhile, after {count} other", "Recorded meanwhile, after {count} others", unlisted) : t("Recorded meanwhile")),
      h(
        "ol.entries",
        theirs.map((slot) => h("li", withSigns(told(slot)))),
      ),
    ],
    h(
      "p",
      outbox.rewrites(entry)
        ? outbox.isUndo(entry)
          ? t("Your undo was not sent, since it might take back what they did.")
          : t("Your change was not sent, since it might take back what they did.")
        : t("Check that yours is not the same thing again."),
      " ",
      h("a", { href: `#${path}/actions` }, t("See every entry")),
    ),
  ];
}
