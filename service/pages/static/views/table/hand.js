// One hand: its scores and working, each action (tap one to correct it), and who changed what.

import { withSigns } from "../../cards/written.js";
import { get } from "../../data/api.js";
import { loadFor } from "../../data/loading.js";
import { may } from "../../data/session.js";
import { spokenSeating } from "../../games/seating.js";
import { barChart } from "../../lib/charts.js";
import { badge, button, link, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { moment, signed } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/language.js";
import { dispute } from "../audit/disputing.js";
import { columns, empty, item, list, panel, panelWith, waiting } from "../parts.js";
import { handAnalysis } from "../stats/analysis.js";
import { byline, changeList, takenBack } from "./changes.js";
import { correctAction, movesOf, removeHand, takeBack } from "./correcting.js";
import { whyUnscored, working } from "./scores.js";

const RULED = {
  stands: t("Ruled: it stands"),
  rescore: t("Ruled: scored from the cards"),
  void: t("Ruled: void"),
  offender_pays: t("Ruled: offender pays"),
  adjusted: t("Ruled: scores set by hand"),
};

export function handPage(sitting, number, signal) {
  const current = () => sitting.hands.find((hand) => hand.number === Number(number));
  const version = () => current().version;
  const detail = loadFor(version, () => get(`${sitting.path}/hands/${number}`));
  const analysis = handAnalysis(`${sitting.path}/hands/${number}`, version, signal);
  return () => {
    const hand = current();
    // The one before too, which the heading leads to.
    const isWithinReach = sitting.reach(number - 1);
    if (!hand) return isWithinReach ? empty(t("There is no such hand.")) : waiting();
    const { history: corrections = [], authors = [] } = detail().value ?? {};
    const mayCorrect = sitting.mayChange() && (!hand.ruling || may("owner"));
    return [
      heading(sitting, hand),
      columns(
        [
          hand.findings.map((finding) => notice("bad", withSigns(finding.detail))),
          hand.status === "void"
            ? notice(null, hand.ruling === "void" ? t("This hand was ruled void, and scores nothing.") : t("This hand was removed, and scores nothing."))
            : result(sitting, hand),
          sitting.agreeing.ofHand(hand),
          hand.working.length > 0 && panel(t("Working"), working(hand.working)),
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
      h("h2", t("Hand {number}", hand)),
      whyUnscored(hand) && hand.ruling !== "void" && badge(whyUnscored(hand)),
      hand.disputed && badge(t("Disputed"), "bad"),
      hand.ruling && badge(RULED[hand.ruling], "warn"),
      hand.corrected && badge(t("Corrected")),
      hand.affected && badge(t("Changed by another correction")),
    ),
    h(".row", step(-1, "back", t("Previous hand")), step(1, "forward", t("Next hand"))),
  );
}

const result = (sitting, hand) =>
  panel(
    t("Scores"),
    barChart(Object.entries(hand.scores).map(([name, value]) => ({ name, value }))),
    h("p.hint", t("Dealt by {dealer}", hand), hand.played_at && ` · ${moment(hand.played_at)}`),
    h(
      ".row",
      button(t("Dispute"), () => dispute(sitting, hand), { kind: "small", icon: "flag" }),
      link(t("Audit this hand"), `#${sitting.path}/audit/${hand.number}`, { kind: "small", icon: "scales" }),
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
    t("As recorded"),
    mayCorrect && movesOf(hand).length > 0 && button(t("Remove hand"), () => removeHand(sitting, hand), { kind: "quiet small" }),
    mayCorrect && h("p.hint", t("Tap an entry to correct it.")),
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
      h("p", h("b", isOwn ? reason || (undoes ? t("Taken back") : t("Corrected")) : t("An earlier correction changed this hand"))),
      h("p.hint", [byline(by, at), !isOwn && reason].filter(Boolean).join(" · ")),
      what,
      !isOwn && effect.now && [h("del", seatings[0]), h("ins", seatings[1])],
      h("p.hint", moved.length ? t("Its scores moved: {changes}", { changes: moved.join(" · ") }) : t("Its scores did not change.")),
      mayCorrect &&
        isOwn &&
        !gone.has(action) &&
        h("div", button(undoes ? t("Bring this back") : t("Take this back"), () => takeBack(sitting, correction), { kind: "small", icon: "undo" })),
    );
  };
  return panel(t("History"), list(corrections.map(entry)));
}
