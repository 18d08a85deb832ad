// Evidence for a tarot hand: the tricks that people remember, each by its number and leader, with gaps where they do not.

import { tiles } from "../../cards/faces.js";
import { UNKNOWN } from "../../cards/pack.js";
import { button, iconButton, numberField } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t, tn } from "../../lib/language.js";
import { sheet } from "../../lib/sheet.js";
import { roundFrom } from "../ahead.js";
import { bind, who } from "../parts/forms.js";
import { trickField } from "./forms.js";
import { PACK } from "./tricks.js";

const WHOLE_HAND = Symbol();

export async function testify(scene, variant, playOver) {
  const { players, names, rules, past } = scene;
  const count = variant.tricks(players);
  const contract = past.findLast((action) => action.contract || action.scheme);
  let kept = [];
  // No number is assumed, since a wrong one can put the fault on somebody else.
  let trick = { type: "trick", number: null };

  const isTold = () => trick.number >= 1 && trick.number <= count && trick.leader && trick.cards?.some((card) => card !== UNKNOWN);
  const padded = () => ({ ...trick, cards: players.map((_, place) => trick.cards[place] ?? UNKNOWN) });
  const forget = () => (trick.cards = [...(trick.cards ?? []), UNKNOWN]);
  const all = () => (isTold() ? [...kept.filter(({ number }) => number !== trick.number), padded()] : kept);

  // The winner leads to the next trick, so a run of tricks needs only its cards.
  function next() {
    kept = all().toSorted((one, other) => one.number - other.number);
    const isWon = contract && !padded().cards.includes(UNKNOWN);
    const leader = isWon ? roundFrom(players, trick.leader)[variant.winner(trick.cards, contract, rules)] : undefined;
    trick = { type: "trick", number: Math.min(count, trick.number + 1), leader };
  }

  const row = (one) =>
    h(
      "li",
      { key: one.number },
      h("span.label", t("Trick {number}", one)),
      tiles(one.cards),
      h("span.clip", t("{player} led", { player: one.leader })),
      iconButton("close", t("Remove trick {number}", one), () => (kept = kept.filter((other) => other !== one))),
    );

  const forgetting = () =>
    h(
      ".row.spread",
      h("p.hint.grow", t("Cards that you leave out stay unknown.")),
      button(t("Unknown card"), forget, { kind: "small", icon: "question", disabled: trick.cards?.length === players.length }),
    );

  const answer = await sheet(t("The tricks that people remember"), (close) => {
    const used = kept.flatMap(({ cards }) => cards);
    return [
      kept.length
        ? h("ul.card-rows", kept.map(row))
        : h(".row.spread", h("p.hint.grow", t("Two can prove a revoke.")), button(t("Enter the whole hand"), () => close(WHOLE_HAND), { kind: "quiet small" })),
      numberField({ label: t("Trick number"), stepper: true, min: 1, max: count, ...bind(trick, "number") }),
      trick.number === null && trick.cards?.length > 0 && h("p.hint.loss", { role: "status" }, t("Say which trick it was.")),
      who(t("Led by"), names, bind(trick, "leader")),
      trickField(trick, scene, PACK.filter((card) => !used.includes(card)), forgetting()),
      h(
        ".pair.game-submit",
        button(t("Another trick"), next, { disabled: !isTold() }),
        button(all().length ? tn("Add {count} trick", "Add {count} tricks", all().length) : t("Add"), () => close(all()), { kind: "primary", disabled: !all().length || (trick.cards?.length > 0 && !isTold()) }),
      ),
    ];
  });
  return answer === WHOLE_HAND ? playOver() : answer;
}
