// Trente et Quarante: the four chances, and the two rows with their running totals.

import { face } from "../../cards/faces.js";
import { STANDARD_PACK } from "../../cards/pack.js";
import { picker } from "../../cards/picker.js";
import { button, choice, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed, number, plural, sum, words } from "../../lib/format.js";
import { prompt } from "../parts/felt.js";
import { bind, given, inline, worded } from "../parts/forms.js";
import { bankForms, chips, ending, isStaked, justSettled, openBets, opening, placeBet, punterField, stakeField } from "./parts.js";
import * as follower from "./shoe-follower.js";
import { TARGET, judged, total } from "./shoe-follower.js";

const CHANCES = ["rouge", "noir", "couleur", "inverse"];
const REFAIT_TERMS = [
  { value: "half", label: "Lose half" },
  { value: "prison", label: "Prison" },
  { value: "insured", label: "Insured" },
];

const premium = ({ stake }) => Math.ceil(stake / 100);
const described = (bet) => `on ${bet.on}`;
const rowOrder = (rules) => (rules.first_row === "rouge" ? ["rouge", "noir"] : ["noir", "rouge"]);
const dueRow = (coup, rules) => rowOrder(rules).find((row) => total(coup[row]) < TARGET);

function verdict({ winners, refait }) {
  if (winners.length) return `${words(listed(winners))} win`;
  return refait ? "A refait" : "A tie: the bets stay";
}

/** A coup being dealt; or, until its first card, the one before. */
function rows(coup, { view, rules, canRecord }) {
  const begun = coup.rouge.length + coup.noir.length > 0;
  const shown = begun ? coup : (view?.coups.at(-1) ?? coup);
  const outcome = !dueRow(shown, rules) && judged(shown, rules);
  const row = (name) =>
    h(
      ".coup-row",
      { role: "group", "aria-label": `The ${name} row`, class: { [name]: true, due: canRecord && name === dueRow(coup, rules), won: outcome.winners?.includes(name) } },
      h("span.row-name", words(name)),
      h("span.row-cards", shown[name].map(face)),
      h("b", { role: "status" }, total(shown[name])),
    );
  const last = outcome && (begun ? verdict(outcome) : `Last coup: ${verdict(outcome).toLowerCase()}`);
  return h(".felt.sticks", rowOrder(rules).map(row), h("p.felt-note", { role: "status" }, last || `Each row goes on to ${TARGET} or more`));
}

const coupForm = {
  title: "A coup",
  label: "Settle the coup",
  blank: () => ({ rouge: [], noir: [] }),
  fields(action, scene) {
    const { view, rules } = scene;
    const due = dueRow(action, rules);
    const dealt = [...action.rouge, ...action.noir];
    const state = (card) => ({ gone: dealt.filter((one) => one === card).length >= (view?.shoe[card] ?? rules.packs), idle: !due });
    const takeBack = () => action[rowOrder(rules).findLast((row) => action[row].length)].pop();
    return [
      rows(action, scene),
      picker({ label: "The next card", pack: STANDARD_PACK, state, onpick: (card) => action[due].push(card) }),
      h(".game-tools", button("Take back a card", takeBack, { kind: "small", icon: "undo", disabled: !dealt.length })),
    ];
  },
  ready: (action, { rules }) => !dueRow(action, rules),
};

const betForm = {
  title: "A bet",
  label: "Place the bet",
  fields(action, scene) {
    const value = action.insured ? "insured" : action.prison ? "prison" : "half";
    const onchange = (terms) => Object.assign(action, { insured: terms === "insured", prison: terms === "prison" });
    return [
      punterField(action, scene),
      h(".even", choice({ label: "On", options: worded(CHANCES), ...bind(action, "on") })),
      stakeField(action, scene),
      scene.rules.refait && h(".even", choice({ label: "On a refait", options: REFAIT_TERMS, value, onchange })),
      action.insured && action.stake > 0 && h("p.hint", `Insuring costs ${plural(premium(action), "chip")} more, when the bet is decided.`),
    ];
  },
  ready: (action) => isStaked(action) && given(action, "on"),
};

const forms = { ...bankForms(described), bet: betForm, coup: coupForm };

function chances(scene) {
  const chance = (on) => {
    const bets = scene.view.bets.filter((bet) => bet.on === on);
    const [staked, imprisoned] = [bets, bets.filter((bet) => bet.level)].map((some) => sum(some.map((bet) => bet.stake)));
    const props = {
      class: on,
      disabled: !scene.canRecord,
      "aria-label": `Bet on ${on}: ${plural(staked, "chip")} staked`,
      onclick: () => placeBet(betForm, scene, { on }),
    };
    return h("button.chance", props, h("span", words(on)), staked ? chips(staked) : h("span.stake.bare", scene.canRecord && "+"), imprisoned > 0 && h("small", `${number(imprisoned)} in prison`));
  };
  return h(".chances", CHANCES.map(chance));
}

function terms({ level, insured, prison }) {
  if (level) return level > 1 ? `In prison, ${level} deep` : "In prison";
  return insured ? "Insured" : prison && "Prison on a refait";
}

function during(scene) {
  const { view, canRecord } = scene;
  const dealing = canRecord && view.phase === "coups";
  return [
    prompt(`Coup ${view.coups.length + 1}`, h("span.label", `${plural(view.cards_left, "card")} in the shoe`)),
    chances(scene),
    dealing ? inline(coupForm, scene, { type: "coup" }) : rows(coupForm.blank(), scene),
    view.phase === "exhausted" && notice("warn", "The cards left cannot make two rows."),
    openBets(scene, described, terms),
    justSettled(view),
    ending(scene, forms),
  ];
}

const laid = ({ draft, rules }) => rowOrder(rules).map((row) => draft.coup?.[row] ?? []);

export const trenteEtQuarante = { follower, forms, between: opening("Shuffle a new shoe"), during, laid };
