// The three things that people say about a hand: a dispute, evidence and a ruling.

import { enterEvidence } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { formSheet } from "../../lib/sheet.js";
import { addsUp, amountsField, given, reasonField } from "../fields.js";
import { go, grid } from "../parts.js";
import { score } from "../../lib/format.js";

export async function dispute(sitting, hand) {
  const form = { type: "dispute", hand: hand.number, claim: "" };
  const raised = await formSheet(`Dispute hand ${hand.number}`, {
    fields: () =>
      reasonField(
        form,
        {
          label: "What is wrong?",
          hint: "The hand is marked and audited. Nothing moves until an owner rules.",
          autofocus: true,
        },
        "claim",
      ),
    label: "Raise the dispute",
    submit: () => sitting.record(form),
  });
  if (raised) go(`${sitting.path}/audit/${hand.number}`);
}

export async function giveEvidence(sitting, hand) {
  const actions = await enterEvidence(sitting.context, hand);
  if (actions?.length) await sitting.record({ type: "evidence", hand: hand.number, actions });
}

export const rulingTitle = ({ decision, offender }) =>
  ({
    stands: "The result stands",
    rescore: "Score it from the cards",
    void: "Void the hand",
    offender_pays: `${offender} pays`,
    adjusted: "Set the scores by hand",
  })[decision];

/** `possible` is one of an audit's rulings, or just { decision: "adjusted" }. */
export function rule(sitting, hand, possible) {
  const { decision, offender, scores, changes } = possible;
  const form = { type: "ruling", hand: hand.number, decision, offender, reason: "" };
  const amounts = new Map(Object.entries(hand.scores));
  const byHand = decision === "adjusted";
  const cost = () =>
    grid(
      "What it costs",
      ["Player", "The hand", "Change"],
      Object.keys(scores).map((name) => [name, score(scores[name]), h("b", score(changes[name] ?? 0))]),
    );
  return formSheet(rulingTitle(possible), {
    fields: () => [
      byHand ? amountsField([...Object.keys(hand.scores), "house"], amounts) : cost(),
      reasonField(form),
    ],
    label: "Make the ruling",
    ready: () => !byHand || addsUp(amounts),
    submit: () => sitting.record({ ...form, ...(byHand && { amounts: given(amounts) }) }),
  });
}
