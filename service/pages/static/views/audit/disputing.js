// The three things that people say about a hand: a dispute, evidence and a ruling.

import { enterEvidence, otherScores, takesEvidence } from "../../games/index.js";
import { drawsOnHouse } from "../../games/parts/outcomes.js";
import { button, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t, tn } from "../../lib/language.js";
import { formSheet } from "../../lib/sheet.js";
import { addsUp, amountsField, given, reasonField } from "../fields.js";
import { teamsIn } from "../games/teams.js";
import { go } from "../parts.js";
import { amend } from "../table/amending.js";
import { rulingTitle } from "./rulings.js";

export const canHaveEvidence = (sitting, hand) =>
  hand.status !== "open" && hand.actions.some(({ type }) => type !== "dispute") && takesEvidence(sitting.table.game);

export async function dispute(sitting, hand, evidence) {
  const form = { type: "dispute", hand: hand.number, claim: "", evidence };
  const remember = async () => (form.evidence = (await enterEvidence(sitting.context, hand)) ?? form.evidence);
  const cards = () =>
    form.evidence
      ? h(
          ".row.spread",
          h("p.hint.grow", tn("With {count} piece of evidence, marked as yours, for an owner to weigh.", "With {count} pieces of evidence, marked as yours, for an owner to weigh.", form.evidence.length)),
          button(t("Leave it out"), () => (form.evidence = undefined), { kind: "quiet small" }),
        )
      : button(t("Add the cards that you remember"), remember, { kind: "wide", icon: "cards" });
  const raised = await formSheet(t("Dispute hand {number}", hand), {
    fields: () => [
      reasonField(
        form,
        {
          label: t("What is wrong?"),
          hint: t("The hand is marked and audited. Nothing moves until an owner rules."),
          autofocus: true,
        },
        "claim",
      ),
      canHaveEvidence(sitting, hand) && cards(),
    ],
    label: t("Raise the dispute"),
    submit: () => sitting.record(form),
  });
  if (raised) go(`${sitting.path}/audit/${hand.number}`);
}

export async function offerEvidence(sitting, hand) {
  const actions = await enterEvidence(sitting.context, hand);
  if (actions?.length) await dispute(sitting, hand, actions);
}

export async function giveEvidence(sitting, hand) {
  const actions = await enterEvidence(sitting.context, hand);
  if (actions?.length) await sitting.record({ type: "evidence", hand: hand.number, actions });
}

/** `possible` is one of an audit's rulings, or just { decision: "adjusted" }. */
export async function rule(sitting, hand, possible) {
  const { decision, offender, ends_the_hand } = possible;
  const amounts = decision === "adjusted" ? await askAmounts(sitting.context, hand) : undefined;
  if (amounts === null) return;
  const stops = t("Hand {number} is still being played, and this ruling stops it. To play on, rule once it is over.", hand);
  await amend(sitting, {
    title: rulingTitle(possible),
    label: t("Make the ruling"),
    plan: () => ({ type: "ruling", hand: hand.number, decision, offender, amounts }),
    intro: (ends_the_hand ?? hand.status === "open") && notice("warn", stops),
  });
}

function askAmounts(ctx, hand) {
  const [title, { rules }] = [rulingTitle({ decision: "adjusted" }), ctx.table];
  if (teamsIn(ctx.game, rules) || drawsOnHouse({ ctx, rules })) return otherScores(ctx, hand, title);
  const amounts = new Map(Object.entries(hand.scores));
  return formSheet(title, {
    fields: () => amountsField([...Object.keys(hand.scores), "house"], amounts),
    label: t("Continue"),
    ready: () => addsUp(amounts),
    submit: () => given(amounts),
  });
}
