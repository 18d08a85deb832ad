import { post } from "../../data/api.js";
import { finished, load } from "../../data/loading.js";
import { may } from "../../data/session.js";
import { badge, button, notice, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { plural } from "../../lib/format.js";
import { lateChanges } from "../checking/changes.js";
import { columns, empty, go, item, list, loaded, panel, panelWith, waiting } from "../parts.js";
import { correct } from "../table/correcting.js";
import { dispute } from "./disputing.js";
import { handAuditPage } from "./hand.js";
import { soundness } from "./soundness.js";

export function tableAuditPage(sitting, number) {
  if (number) return handAuditPage(sitting, number);
  const audit = load((onProgress) => finished(post(`${sitting.path}/audits`, {}), onProgress));
  let chosen = null;

  function picker() {
    const hands = sitting.hands.filter((hand) => hand.status !== "void").reverse();
    if (!hands.length) return empty("No hands yet.");
    const hand = hands.find((one) => one.number === chosen) ?? hands[0];
    const options = hands.map((one) => ({
      value: one.number,
      label: `Hand ${one.number}, dealt by ${one.dealer}`,
    }));
    return [
      select({ label: "Which hand", options, value: hand.number, onchange: (value) => (chosen = value) }),
      h(
        ".pair",
        button("Dispute it", () => dispute(sitting, hand), { kind: "primary", icon: "flag" }),
        button("Just look", () => go(`${sitting.path}/audit/${hand.number}`)),
      ),
    ];
  }

  return () => {
    // Any hand may be in question.
    if (!sitting.reach(1)) return waiting();
    const questioned = sitting.hands.filter((hand) => hand.disputed || hand.ruling || hand.findings.length);
    return columns(
      [
        questioned.length > 0 &&
          panel("Hands in question", list(questioned.map((hand) => row(sitting, hand)))),
        panel("Something wrong?", picker()),
        audit.value && lateChanges(audit.value.late_changes),
      ],
      panelWith(
        "The record",
        button("Check again", audit.reload, { kind: "quiet small" }),
        loaded(audit, (result) => [
          soundness(result, result.discrepancies),
          result.earlier_rules && earlierRules(sitting, result.earlier_rules, audit.reload),
        ]),
      ),
    );
  };
}

function earlierRules(sitting, { hands, refusal }, reload) {
  const differing = hands.length ? plural(hands.length, "hand") : "its chips";
  const rescore = () => correct(sitting, [{ action: 0, with: [{ type: "open", rescore: true }] }], "Score it again").then(reload);
  return notice(
    "warn",
    h("p", h("b", "Scored under earlier rules. "), refusal ?? `Today's would score ${differing} differently. Nothing changes unless an owner says so.`),
    may("owner") && !refusal && h("div", button("Score it again", rescore, { kind: "small" })),
  );
}

function row({ path }, hand) {
  const said = hand.actions.findLast(({ type }) => type === "dispute" || type === "ruling");
  const state = hand.disputed
    ? badge("Disputed", "bad")
    : hand.ruling
      ? badge("Ruled", "good")
      : badge("Rule broken", "warn");
  return item({
    title: `Hand ${hand.number}`,
    detail: said?.text ?? hand.findings[0]?.detail,
    after: state,
    href: `#${path}/audit/${hand.number}`,
  });
}
