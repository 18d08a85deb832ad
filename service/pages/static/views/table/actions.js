// Every action at the table, the latest first, including those that belong to no hand.

import { withSigns } from "../../cards/written.js";
import { items } from "../../data/api.js";
import { loadFor } from "../../data/loading.js";
import { OPENERS } from "../../games/ahead.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { empty, item, list, loaded, panel } from "../parts.js";
import { apart, byline, changeList, takenBack } from "./changes.js";
import { correctAction, takeBack } from "./correcting.js";

const AT_A_TIME = 100;

export function actionsPage(sitting) {
  let shown = AT_A_TIME;
  const after = () => Math.max(0, sitting.table.version - 1 - shown);
  const slots = loadFor(
    () => `${sitting.table.version} ${shown}`,
    () => items(`${sitting.path}/actions`, { after: after() }),
  );

  function rows(all) {
    const gone = takenBack(all);
    return all.map((slot) => (slot.corrects.length ? correction(sitting, slot, gone.has(slot.number)) : recorded(sitting, slot)));
  }

  return () =>
    h(
      ".narrow.actions",
      panel(
        t("Every entry"),
        loaded(slots(), (all) =>
          all.length ? list(rows(all).reverse()) : empty(t("Nothing has been recorded yet.")),
        ),
        after() > 0 && button(t("Show earlier entries"), () => (shown += AT_A_TIME), { kind: "quiet" }),
      ),
    );
}

function recorded(sitting, slot) {
  if (slot.hand) sitting.reach(slot.hand);
  const hand = sitting.hands.find(({ number }) => number === slot.hand);
  const here = (one) => one.actions.filter(({ number }) => number === slot.number).map(({ text }) => text);
  const hands = sitting.hands.filter((one) => here(one).length > 0);
  const text = withSigns(hands.flatMap(here).join(" ") || slot.text) || t("This entry was removed.");
  const numbers = listed(hands.map(({ number }) => `${number}`));
  const which = hands.length > 0 && tn("Hand {numbers}", "Hands {numbers}", hands.length, { numbers });
  const numbered = { number: slot.number, action: slot.actions[0], text };
  return item({
    before: h("span.ordinal", slot.number),
    title: text,
    detail: [which, byline(slot.by, slot.entered_at), ...slot.findings.map(withSigns)].filter(Boolean).join(" · "),
    href: hand && `#${sitting.path}/hands/${hand.number}`,
    onclick: sitting.mayChange() && !slot.hand && numbered.action && (() => correctAction(sitting, null, numbered)),
  });
}

function correction(sitting, { number, corrects, undoes, changes, reason, by, entered_at }, isUndone) {
  const told = h("span.stack.tight.correction", changeList(sitting, changes.slice(0, 3)));
  const what = undoes ? t("Took back entry {number}", { number: undoes }) : deed(corrects, changes);
  return item({
    before: h("span.ordinal", number),
    title: reason ? t("{label}: {value}", { label: what, value: reason }) : `${what}.`,
    detail: [byline(by, entered_at), isUndone && ` · ${t("since taken back")}`, told],
    onclick: sitting.mayChange() && !isUndone && (() => takeBack(sitting, { action: number, undoes }, told)),
  });
}

function deed(corrects, changes) {
  const [gone, come] = [changes.flatMap(({ was, now }) => apart(was, now)), changes.flatMap(({ was, now }) => apart(now, was))];
  if (corrects[0] && come.length && !gone.length) return OPENERS.includes(come[0].type) ? t("Added a forgotten hand") : t("Added a forgotten entry");
  const named = corrects.map((number) => (number ? t("entry {number}", { number }) : t("the set-up")));
  const [isRemoval, entries] = [gone.length && !come.length, listed(named)];
  if (named.length <= 3)
    return isRemoval ? t("Removed {entries}", { entries }) : t("Corrected {entries}", { entries });
  return isRemoval
    ? tn("Removed {count} entry", "Removed {count} entries", named.length)
    : tn("Corrected {count} entry", "Corrected {count} entries", named.length);
}
