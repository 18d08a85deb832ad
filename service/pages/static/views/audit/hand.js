// The audit of one hand: the claim, what the cards prove, and what each ruling would cost.

import { withSigns } from "../../cards/written.js";
import { get, post } from "../../data/api.js";
import { finished, loadFor } from "../../data/loading.js";
import { may } from "../../data/session.js";
import { exhibit, takesEvidence } from "../../games/index.js";
import { badge, button, disclosure, link, notice } from "../../lib/controls.js";
import { h, kept } from "../../lib/dom.js";
import { score, signed } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { accountName } from "../fields.js";
import { signedMoney } from "../money/amounts.js";
import { columns, empty, grid, item, list, loaded, own, panel, panelWith, waiting } from "../parts.js";
import { byline } from "../table/changes.js";
import { working } from "../table/scores.js";
import { canHaveEvidence, dispute, giveEvidence, offerEvidence, rule } from "./disputing.js";
import { offersPanel } from "./offers.js";
import { rulingTitle } from "./rulings.js";
import { isSound, soundness } from "./soundness.js";

const VERDICTS = { broken: [t("Broken"), "bad"], consistent: [t("Kept"), "good"], cannot_tell: [t("Cannot tell")] };

export function handAuditPage(sitting, number) {
  const current = () => sitting.hands.find((hand) => hand.number === Number(number));
  const audit = loadFor(
    () => current().version,
    async (onProgress) => {
      const result = await finished(post(`${sitting.path}/audits`, { hand: Number(number) }), onProgress);
      const [examined] = result.examined;
      const { authors } = await get(`${sitting.path}/hands/${number}`);
      // Made once, since it remembers how far the reader has stepped.
      return { result, examined: examined && { ...examined, authors }, shown: examined && exhibit(sitting.table.game, examined) };
    },
  );
  return () => {
    const hand = current();
    if (!hand) return sitting.reach(number) ? empty(t("There is no such hand.")) : waiting();
    return [
      h(
        ".page-head",
        h("h2", t("Audit of hand {number}", hand)),
        link(t("The hand"), `#${sitting.path}/hands/${hand.number}`, { kind: "quiet small" }),
      ),
      loaded(audit(), ({ result, examined, shown }) => [
        !isSound(result) && panel(t("The record"), soundness(result, result.discrepancies)),
        examined && report(sitting, hand, examined, shown),
      ]),
    ];
  };
}

function report(sitting, hand, audit, shown) {
  const ruling = hand.actions.findLast(({ type }) => type === "ruling");
  const [testify, label] = may("recorder") ? [giveEvidence, t("Add evidence")] : [offerEvidence, t("Offer evidence")];
  const claims = audit.disputes.filter(({ action }) => !audit.offers.some((offer) => offer.action === action));
  const author = (number) => audit.authors.filter(({ action }) => action === number).map(({ by }) => h("p.hint", byline(by)));
  return columns(
    [
      claims.map(({ action, claim }) => notice("warn", h("span.label", t("Disputed")), claim.trim() && h("q", claim), author(action))),
      ruling && notice("good", withSigns(ruling.text), author(ruling.number)),
      offersPanel(sitting, audit),
      audit.findings.map(({ detail, trick }) => !trick && notice("bad", withSigns(detail))),
      panelWith(
        t("What happened"),
        canHaveEvidence(sitting, hand) &&
          button(t("Evidence"), () => testify(sitting, hand), {
            kind: "quiet small",
            icon: "plus",
            "aria-label": label,
          }),
        kept(shown),
        disclosure(
          t("The whole story"),
          h(
            "ol.story",
            audit.story.map((line) => h("li", withSigns(line))),
          ),
        ),
      ),
      audit.checks.length > 0 && checks(audit.checks),
    ],
    [results(audit, takesEvidence(sitting.table.game)), rulings(sitting, hand, audit)],
  );
}

function checks(all) {
  const row = ({ title, verdict, findings }) =>
    item({
      title,
      detail: findings.map(({ detail }) => withSigns(detail)).join(" "),
      after: badge(...VERDICTS[verdict]),
    });
  const [broken, followed, unknown] = Object.keys(VERDICTS).map((verdict) =>
    all.filter((check) => check.verdict === verdict).map(row),
  );
  return panel(
    t("Checks"),
    broken.length > 0 ? list(broken) : h("p.muted", t("The record shows no broken rule.")),
    h(
      ".folds",
      followed.length > 0 && disclosure(tn("{count} rule kept", "{count} rules kept", followed.length), list(followed)),
      unknown.length > 0 &&
        disclosure(tn("{count} rule that the record cannot decide", "{count} rules that the record cannot decide", unknown.length), list(unknown)),
    ),
  );
}

function results({ results: { reported, computed, ruled }, working: lines }, hasCards) {
  const known = [
    [t("Recorded"), reported],
    [t("From the cards"), hasCards && computed],
    [t("Ruled"), ruled],
  ].filter(([, scores]) => scores);
  const row = (name) => [name, ...known.map(([, scores]) => score(own(scores, name) ?? 0))];
  return panel(
    t("Results"),
    grid(
      t("Results side by side"),
      [t("Player"), ...known.map(([title]) => title)],
      Object.keys({ ...reported, ...computed }).map(row),
    ),
    hasCards && !computed && h("p.hint", t("Too few cards are known to score the hand from them.")),
    lines.length > 0 && disclosure(hasCards ? t("Working from the cards") : t("How it is scored"), working(lines)),
  );
}

function rulings(sitting, hand, audit) {
  const each = (amounts, said) =>
    Object.entries(amounts ?? {})
      .filter(([, by]) => by)
      .sort(([, one], [, other]) => one - other)
      .map(([name, by], place) => [place > 0 && " · ", `${accountName(name)}\u00a0`, h("span.score", said(by))]);
  const cost = ({ changes, money }) => {
    const [inMoney, inPoints] = [each(money, signedMoney), each(changes, signed)];
    return [inMoney.length > 0 && [h("b", inMoney), h("br")], inPoints.length ? inPoints : t("Nothing moves.")];
  };
  const row = (possible) =>
    item({
      title: [rulingTitle(possible), possible.fits && [" ", badge(t("Fits what is proved"), "good")]],
      detail: [possible.changes && cost(possible), possible.ends_the_hand && [" ", t("Play stops.")]],
      onclick: may("owner") && (() => rule(sitting, hand, possible)),
    });
  // Where a hand cannot be voided, its scores cannot be set either.
  const isVoidable = audit.rulings.some(({ decision }) => decision === "void");
  const offered = audit.rulings.filter(({ decision, fits }) => decision !== "rescore" || fits || takesEvidence(sitting.table.game));
  const toTheHand = h("a", { href: `#${sitting.path}/hands/${hand.number}` }, t("To change its scores, correct the hand first."));
  return panelWith(
    may("owner") ? t("Your ruling") : t("What each ruling would cost"),
    !hand.disputed && button(t("Dispute"), () => dispute(sitting, hand), { kind: "quiet small", icon: "flag" }),
    audit.offers.some(({ status }) => status === "waiting") && h("p.hint", t("Evidence that is not yet accepted is left out of these.")),
    list([...offered.map(row), may("owner") && isVoidable && row({ decision: "adjusted" })]),
    may("owner") && !isVoidable && hand.status !== "open" && h("p.hint", t("Other hands depend on this one."), " ", toTheHand),
  );
}
