// Every action at the table, the latest first, including those that belong to no hand.

import { items } from "../../data/api.js";
import { loadFor } from "../../data/loading.js";
import { may } from "../../data/session.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed, moment } from "../../lib/format.js";
import { confirmed } from "../../lib/sheet.js";
import { empty, item, list, loaded, panel } from "../parts.js";
import { correctAction } from "./correcting.js";

const AT_A_TIME = 100;

export function actionsPage(sitting) {
  let shown = AT_A_TIME;
  const after = () => Math.max(0, sitting.table.version - 1 - shown);
  const slots = loadFor(
    () => `${sitting.table.version} ${shown}`,
    () => items(`${sitting.path}/actions`, { after: after() }),
  );

  const takeBack = ({ number, text }) =>
    confirmed("Take this correction back?", text, "Take it back", () =>
      sitting.record({ type: "undo", action: number }),
    );

  function row(slot) {
    const hand = sitting.hands.find(({ number }) => number === slot.hand);
    const inHand = hand?.actions.filter(({ number }) => number === slot.number).map(({ text }) => text);
    const correction =
      slot.corrects.length > 0 &&
      `Corrected ${listed(slot.corrects.map((n) => (n ? `action ${n}` : "the opening")))}.`;
    const text = inHand?.join(" ") || slot.text || correction || "Removed.";
    const numbered = { number: slot.number, action: slot.actions[0], text };
    return item({
      before: h("span.ordinal", slot.number),
      title: text,
      detail: [hand && `Hand ${hand.number}`, slot.entered_at && moment(slot.entered_at), ...slot.findings]
        .filter(Boolean)
        .join(" · "),
      href: hand && `#${sitting.path}/hands/${hand.number}`,
      onclick:
        may("recorder") &&
        !hand &&
        (correction
          ? () => takeBack(numbered)
          : numbered.action && (() => correctAction(sitting, null, numbered))),
    });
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
