import { withSigns } from "../../cards/written.js";
import { post } from "../../data/api.js";
import { finished, load } from "../../data/loading.js";
import { may } from "../../data/session.js";
import { badge, button, notice, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t, tn } from "../../lib/language.js";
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
    if (!hands.length) return empty(t("No hands yet."));
    const hand = hands.find((one) => one.number === chosen) ?? hands[0];
    const options = hands.map((one) => ({
      value: one.number,
      label: t("Hand {number}, dealt by {dealer}", one),
    }));
    return [
      select({ label: t("Which hand"), options, value: hand.number, onchange: (value) => (chosen = value) }),
      h(
        ".pair",
        button(t("Dispute it"), () => dispute(sitting, hand), { kind: "primary", icon: "flag" }),
        button(t("Just look"), () => go(`${sitting.path}/audit/${hand.number}`)),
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
          panel(t("Hands in question"), list(questioned.map((hand) => row(sitting, hand)))),
        panel(t("Something wrong?"), picker()),
        audit.value && lateChanges(audit.value.late_changes),
      ],
      panelWith(
        t("The record"),
        button(t("Check again"), audit.reload, { kind: "quiet small" }),
        loaded(audit, (result) => [
          soundness(result, result.discrepancies),
          result.earlier_rules && earlierRules(sitting, result.earlier_rules, audit.reload),
        ]),
      ),
    );
  };
}

function earlierRules(sitting, { hands, refusal }, reload) {
  const differing = hands.length ? tn("Today's would score {count} hand differently.", "Today's would score {count} hands differently.", hands.length) : t("Today's would score its chips differently.");
  const rescore = () => correct(sitting, [{ action: 0, with: [{ type: "open", rescore: true }] }], t("Score it again")).then(reload);
  return notice(
    "warn",
    h("p", h("b", t("Scored under earlier rules"), ". "), refusal ? withSigns(refusal) : [differing, " ", t("Nothing changes unless an owner says so.")]),
    may("owner") && !refusal && h("div", button(t("Score it again"), rescore, { kind: "small" })),
  );
}

function row({ path }, hand) {
  const said = hand.actions.findLast(({ type }) => type === "dispute" || type === "ruling");
  const state = hand.disputed
    ? badge(t("Disputed"), "bad")
    : hand.ruling
      ? badge(t("Ruled"), "good")
      : badge(t("Rule broken"), "warn");
  return item({
    title: t("Hand {number}", hand),
    detail: withSigns(said?.text ?? hand.findings[0]?.detail ?? ""),
    after: state,
    href: `#${path}/audit/${hand.number}`,
  });
}
