// One hand: its scores and working, each action (tap one to correct it), and who changed what.

import { withSigns } from "../../cards/written.js";
import { get } from "../../data/api.js";
import { loadFor } from "../../data/loading.js";
import { may } from "../../data/session.js";
import { spokenSeating } from "../../games/seating.js";
import { barChart } from "../../lib/charts.js";
import { badge, button, link, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { moment, signed, words } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { dispute } from "../audit/disputing.js";
import { columns, empty, item, list, panel, panelWith, waiting } from "../parts.js";
import { handAnalysis } from "../stats/analysis.js";
import { byline, changeList, takenBack } from "./changes.js";
import { correctAction, movesOf, removeHand, takeBack } from "./correcting.js";
import { working } from "./scores.js";

const STATUS = { open: "In play", thrown_in: "Thrown in", void: "Removed" };

export function handPage(sitting, number, signal) {
  const current = () => sitting.hands.find((hand) => hand.number === Number(number));
  const version = () => current().version;
  const detail = loadFor(version, () => get(`${sitting.path}/hands/${number}`));
  const analysis = handAnalysis(`${sitting.path}/hands/${number}`, version, signal);
  return () => {
    const hand = current();
    // The one before too, which the heading leads to.
    const isWithinReach = sitting.reach(number - 1);
    if (!hand) return isWithinReach ? empty("There is no such hand.") : waiting();
    const { history: corrections = [], authors = [] } = detail().value ?? {};
    const mayCorrect = may(hand.ruling ? "owner" : "recorder");
    return [
      heading(sitting, hand),
      columns(
        [
          hand.findings.map((finding) => notice("bad", withSigns(finding.detail))),
          hand.status === "void"
            ? notice(null, `This hand was ${hand.ruling === "void" ? "ruled void" : "removed"}, and scores nothing.`)
            : result(sitting, hand),
          sitting.agreeing.ofHand(hand),
          hand.working.length > 0 && panel("Working", working(hand.working)),
          hand.status === "scored" && analysis(),
        ],
        [
          hand.actions.length > 0 && actions(sitting, hand, authors, mayCorrect),
          corrections.length > 0 && history(sitting, corrections, mayCorrect),
        ],
      ),
    ];
  };
}

function heading({ hands, path }, hand) {
  const step = (by, picture, label) => {
    const other = hands[hands.indexOf(hand) + by];
    return h(
      "a.button.quiet.round",
      {
        href: other && `#${path}/hands/${other.number}`,
        "aria-label": other && label,
        class: { absent: !other },
      },
      icon(picture),
    );
  };
  return h(
    ".page-head",
    h(
      ".row",
      h("h2", `Hand ${hand.number}`),
      STATUS[hand.status] && badge(STATUS[hand.status]),
      hand.disputed && badge("Disputed", "bad"),
      hand.ruling && badge(`Ruled: ${words(hand.ruling).toLowerCase()}`, "warn"),
      hand.corrected && badge("Corrected"),
      hand.affected && badge("Changed by another correction"),
    ),
    h(".row", step(-1, "back", "Previous hand"), step(1, "forward", "Next hand")),
  );
}

const result = (sitting, hand) =>
  panel(
    "Scores",
    barChart(Object.entries(hand.scores).map(([name, value]) => ({ name, value }))),
    h("p.hint", `Dealt by ${hand.dealer}`, hand.played_at && ` · ${moment(hand.played_at)}`),
    h(
      ".row",
      button("Dispute", () => dispute(sitting, hand), { kind: "small", icon: "flag" }),
      link("Audit this hand", `#${sitting.path}/audit/${hand.number}`, { kind: "small", icon: "scales" }),
    ),
  );

function actions(sitting, hand, authors, mayCorrect) {
  const row = (numbered) =>
    item({
      before: h("span.ordinal", numbered.number),
      title: withSigns(numbered.text),
      detail: authors.filter(({ action }) => action === numbered.number).map(({ by }) => byline(by)),
      onclick: mayCorrect && numbered.type !== "dispute" && (() => correctAction(sitting, hand, numbered)),
    });
  return panelWith(
    "As recorded",
    mayCorrect && movesOf(hand).length > 0 && button("Remove hand", () => removeHand(sitting, hand), { kind: "quiet small" }),
    mayCorrect && h("p.hint", "Tap an action to correct it."),
    h(".actions", list(hand.actions.map(row))),
  );
}

function history(sitting, corrections, mayCorrect) {
  const gone = takenBack(corrections.map(({ action, undoes }) => ({ number: action, undoes })));
  const entry = (correction) => {
    const { action, by, at, reason, undoes, changes, effect } = correction;
    const seatings = [effect.was, effect.now].map((seating) => seating && spokenSeating(sitting.context, seating));
    const moved = Object.entries(effect.scores).map(([name, amount]) => `${name}\u00a0${signed(amount)}`);
    const what = changeList(sitting, changes);
    const isOwn = changes.length > 0;
    return h(
      ".stack.tight.correction",
      h("p", h("b", isOwn ? reason || (undoes ? "Taken back" : "Corrected") : "An earlier correction changed this hand")),
      h("p.hint", [byline(by, at), !isOwn && reason].filter(Boolean).join(" · ")),
      what,
      !isOwn && effect.now && [h("del", seatings[0]), h("ins", seatings[1])],
      h("p.hint", moved.length ? `Its scores moved: ${moved.join(" · ")}` : "Its scores did not change."),
      mayCorrect &&
        isOwn &&
        !gone.has(action) &&
        h("div", button("Take this back", () => takeBack(sitting, action), { kind: "small", icon: "undo" })),
    );
  };
  return panel("History", list(corrections.map(entry)));
}
