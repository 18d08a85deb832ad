// Evidence that a complainant has offered, and an owner's answer to it.

import { tiles } from "../../cards/faces.js";
import { withSigns } from "../../cards/written.js";
import { may } from "../../data/session.js";
import { badge, button, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { formSheet } from "../../lib/sheet.js";
import { reasonField } from "../fields.js";
import { panel } from "../parts.js";
import { inPlainWords } from "../refusals.js";
import { byline } from "../table/changes.js";
import { takeBack } from "../table/correcting.js";
import { spoken } from "../table/spoken.js";

/**
 * @typedef {{ action: number, claim: string, evidence: any[], status: string, weighed_in: number | null,
 *   reason: string, would_prove: { detail: string }[], problem: { detail: string } | null }} Offer
 * @typedef {{ number: number, offers: Offer[],
 *   authors: { action: number, by: import("../table/changes.js").Author }[] }} Audit
 */

/** @type {Record<string, [string, string?]>} */
const STATUSES = {
  waiting: [t("Not yet accepted"), "warn"],
  accepted: [t("Accepted"), "good"],
  set_aside: [t("Evidence set aside")],
  lapsed: [t("Ruled without it")],
};

/** @type {(sitting: any, audit: Audit) => unknown} */
export const offersPanel = (sitting, audit) =>
  audit.offers.length > 0 &&
  panel(
    t("Evidence offered"),
    audit.offers.map((offer) => shown(sitting, audit, offer)),
  );

/** @type {(sitting: any, audit: Audit, offer: Offer) => unknown} */
function shown(sitting, { number, authors }, offer) {
  const { action, claim, evidence, status, weighed_in, reason } = offer;
  const by = (/** @type {number | null} */ wanted) =>
    authors.filter((one) => one.action === wanted).map((one) => byline(one.by));
  const answer = (/** @type {string} */ type) => ({ type, hand: number, offer: action });
  const answers = () =>
    h(
      ".pair",
      button(t("Accept"), () => sitting.record(answer("accept_evidence")), {
        kind: "primary",
        disabled: Boolean(offer.problem),
      }),
      button(t("Set aside"), () => setAside(sitting, answer("set_aside_evidence"))),
    );
  return h(
    ".stack.tight",
    { key: action },
    h(".row.spread", h("b", by(action)), badge(...STATUSES[status])),
    h("q", claim),
    h(
      "ul.card-rows",
      evidence.map((given) => told(given, sitting.context.game)),
    ),
    status === "waiting" && outlook(offer),
    status === "waiting" && may("owner") && answers(),
    weighed_in &&
      h(
        ".row.spread",
        h("p.hint", reason && [h("q", reason), " "], by(weighed_in)),
        may("owner") &&
          button(t("Take this back"), () => takeBack(sitting, weighed_in), { kind: "quiet small" }),
      ),
  );
}

/** @type {(action: any, game: any) => Node} */
const told = (action, game) =>
  action.number
    ? h(
        "li",
        h("span.label", t("Trick {number}", action)),
        tiles(action.cards),
        action.leader && h("span.clip", t("{player} led", { player: action.leader })),
      )
    : h("li", spoken([action], game));

/** @param {Offer} offer */
function outlook({ problem, would_prove }) {
  if (problem) return notice("bad", h("b", t("It does not fit the record.")), inPlainWords(problem));
  if (!would_prove.length) return h("p.hint", t("If accepted, it proves no further fault."));
  return notice(
    null,
    h("b", t("If accepted, it proves:")),
    would_prove.map(({ detail }) => h("p", withSigns(detail))),
  );
}

/** @type {(sitting: any, answer: object) => Promise<unknown>} */
function setAside(sitting, answer) {
  const form = { ...answer, reason: "" };
  return formSheet(t("Set this evidence aside"), {
    fields: () =>
      reasonField(form, { hint: t("Everybody can read it. The dispute stays open."), autofocus: true }),
    label: t("Set it aside"),
    submit: () => sitting.record(form),
  });
}
