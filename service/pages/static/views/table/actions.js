// Every action at the table, the latest first, including those that belong to no hand.

import { items } from "../../data/api.js";
import { loadFor } from "../../data/loading.js";
import { may } from "../../data/session.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed } from "../../lib/format.js";
import { empty, item, list, loaded, panel } from "../parts.js";
import { byline, changeList } from "./changes.js";
import { correctAction, takeBack } from "./correcting.js";

const AT_A_TIME = 100;

export function actionsPage(sitting) {
  let shown = AT_A_TIME;
  const after = () => Math.max(0, sitting.table.version - 1 - shown);
  const slots = loadFor(
    () => `${sitting.table.version} ${shown}`,
    () => items(`${sitting.path}/actions`, { after: after() }),
  );

  function row(slot, _, all) {
    const isUndone = all.some(({ undoes }) => undoes === slot.number);
    return slot.corrects.length ? correction(sitting, slot, isUndone) : recorded(sitting, slot);
  }

  return () =>
    h(
      ".narrow.actions",
      panel(
        "Every action",
        loaded(slots(), (all) =>
          all.length ? list(all.map(row).reverse()) : empty("Nothing has been recorded yet."),
        ),
        after() > 0 && button("Show earlier actions", () => (shown += AT_A_TIME), { kind: "quiet" }),
      ),
    );
}

function recorded(sitting, slot) {
  if (slot.hand) sitting.reach(slot.hand);
  const hand = sitting.hands.find(({ number }) => number === slot.hand);
  const inHands = sitting.hands.flatMap(({ actions }) => actions).filter(({ number }) => number === slot.number);
  const text = inHands.map(({ text }) => text).join(" ") || slot.text || "Removed.";
  const numbered = { number: slot.number, action: slot.actions[0], text };
  return item({
    before: h("span.ordinal", slot.number),
    title: text,
    detail: [hand && `Hand ${hand.number}`, byline(slot.by, slot.entered_at), ...slot.findings].filter(Boolean).join(" · "),
    href: hand && `#${sitting.path}/hands/${hand.number}`,
    onclick: may("recorder") && !slot.hand && numbered.action && (() => correctAction(sitting, null, numbered)),
  });
}

function correction(sitting, { number, corrects, undoes, changes, reason, by, entered_at }, isUndone) {
  const [first] = corrects;
  const what = corrects.length > 3 ? `${corrects.length} actions from ${first} on` : listed(corrects.map((n) => (n ? `action ${n}` : "the opening")));
  const told = h("span.stack.tight.correction", changeList(sitting, changes.slice(0, 3)));
  return item({
    before: h("span.ordinal", number),
    title: `${undoes ? `Took back action ${undoes}` : `Corrected ${what}`}${reason ? `: ${reason}` : "."}`,
    detail: [byline(by, entered_at), isUndone && " · since taken back", told],
    onclick: may("recorder") && !isUndone && (() => takeBack(sitting, number, told)),
  });
}
