// The three things that people say about a hand: a dispute, evidence and a ruling.

import { enterEvidence, takesEvidence } from "../../games/index.js";
import { button, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { plural } from "../../lib/format.js";
import { formSheet } from "../../lib/sheet.js";
import { addsUp, amountsField, given, reasonField } from "../fields.js";
import { go } from "../parts.js";
import { amend } from "../table/amending.js";

export const canHaveEvidence = (sitting, hand) =>
  hand.status !== "open" && hand.actions.some(({ type }) => type !== "dispute") && takesEvidence(sitting.table.game);

export async function dispute(sitting, hand, evidence) {
  const form = { type: "dispute", hand: hand.number, claim: "", evidence };
  const remember = async () => (form.evidence = (await enterEvidence(sitting.context, hand)) ?? form.evidence);
  const cards = () =>
    form.evidence
      ? h(
          ".row.spread",
          h("p.hint.grow", `With ${plural(form.evidence.length, "piece")} of evidence, marked as yours, for an owner to weigh.`),
          button("Leave it out", () => (form.evidence = undefined), { kind: "quiet small" }),
        )
      : button("Add the cards that you remember", remember, { kind: "wide", icon: "cards" });
  const raised = await formSheet(`Dispute hand ${hand.number}`, {
    fields: () => [
      reasonField(
        form,
        {
          label: "What is wrong?",
          hint: "The hand is marked and audited. Nothing moves until an owner rules.",
          autofocus: true,
        },
        "claim",
      ),
      canHaveEvidence(sitting, hand) && cards(),
    ],
    label: "Raise the dispute",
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

export const rulingTitle = ({ decision, offender, ends_the_hand }) =>
  ({
    stands: ends_the_hand ? "End the hand with no score" : "The result stands",
    rescore: "Score it from the cards",
    void: "Void the hand",
    offender_pays: `${offender} pays`,
    adjusted: "Set the scores by hand",
  })[decision];

/** `possible` is one of an audit's rulings, or just { decision: "adjusted" }. */
export async function rule(sitting, hand, possible) {
  const { decision, offender, ends_the_hand } = possible;
  const amounts = decision === "adjusted" ? await askAmounts(hand) : undefined;
  if (amounts === null) return;
  const stops = `Hand ${hand.number} is still being played, and this ruling stops it. To play on, rule once it is over.`;
  await amend(sitting, {
    title: rulingTitle(possible),
    label: "Make the ruling",
    plan: () => ({ type: "ruling", hand: hand.number, decision, offender, amounts }),
    intro: (ends_the_hand ?? hand.status === "open") && notice("warn", stops),
  });
}

function askAmounts(hand) {
  const amounts = new Map(Object.entries(hand.scores));
  return formSheet(rulingTitle({ decision: "adjusted" }), {
    fields: () => amountsField([...Object.keys(hand.scores), "house"], amounts),
    label: "Continue",
    ready: () => addsUp(amounts),
    submit: () => given(amounts),
  });
}
