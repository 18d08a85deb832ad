// One hand: its scores and working, each action (tap one to correct it), and who changed what.

import { get } from "../../data/api.js";
import { loadFor } from "../../data/loading.js";
import { may } from "../../data/session.js";
import { barChart } from "../../lib/charts.js";
import { badge, button, link, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { moment, words } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { dispute } from "../audit/disputing.js";
import { columns, empty, item, list, panel, panelWith } from "../parts.js";
import { handAnalysis } from "../stats/analysis.js";
import { correctAction, removeHand } from "./correcting.js";
import { describe } from "./describe.js";
import { working } from "./scores.js";

const STATUS = { open: "In play", thrown_in: "Thrown in", void: "Removed" };

export function handPage(sitting, number, signal) {
  const current = () => sitting.hands.find((hand) => hand.number === Number(number));
  const version = () => current().version;
  const detail = loadFor(version, () => get(`${sitting.path}/hands/${number}`));
  const analysis = handAnalysis(`${sitting.path}/hands/${number}`, version, signal);
  return () => {
    const hand = current();
    if (!hand) return empty("There is no such hand.");
    const mayCorrect = may(hand.ruling ? "owner" : "recorder");
    return [
      heading(sitting, hand),
      columns(
        [
          hand.findings.map((finding) => notice("bad", finding.detail)),
          hand.status === "void"
            ? notice(null, "This hand was removed, and scores nothing.")
            : result(sitting, hand),
          hand.working.length > 0 && panel("Working", working(hand.working)),
          hand.status === "scored" && analysis(),
        ],
        [
          hand.actions.length > 0 && actions(sitting, hand, mayCorrect),
          hand.corrected && history(sitting, detail().value?.history ?? [], mayCorrect),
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

function actions(sitting, hand, mayCorrect) {
  const row = (numbered) =>
    item({
      before: h("span.ordinal", numbered.number),
      title: numbered.text,
      onclick: mayCorrect && (() => correctAction(sitting, hand, numbered)),
    });
  return panelWith(
    "As recorded",
    mayCorrect && button("Remove hand", () => removeHand(sitting, hand), { kind: "quiet small" }),
    mayCorrect && h("p.hint", "Tap an action to correct it."),
    h(".actions", list(hand.actions.map(row))),
  );
}

function history(sitting, corrections, mayCorrect) {
  const told = (all) => all.map(describe).join("; ");
  const isUndone = ({ action }) => corrections.some((other) => other.undoes === action);
  const entry = (correction) =>
    h(
      ".stack.tight.correction",
      h("p", h("b", correction.reason || (correction.undoes ? "Undone" : "Corrected"))),
      h("p.hint", `${correction.by.player ?? words(correction.by.role)} · ${moment(correction.at)}`),
      correction.changes.map(({ was, now }) => [
        was.length > 0 && h("del", told(was)),
        now.length > 0 && h("ins", told(now)),
      ]),
      mayCorrect &&
        !isUndone(correction) &&
        h(
          "div",
          button("Take this back", () => sitting.record({ type: "undo", action: correction.action }), {
            kind: "small",
            icon: "undo",
          }),
        ),
    );
  return panel("History", list(corrections.map(entry)));
}
