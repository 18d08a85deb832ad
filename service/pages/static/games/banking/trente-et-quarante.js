// Trente et Quarante: the four chances, and the two rows with their running totals.

import { face } from "../../cards/faces.js";
import { STANDARD_PACK } from "../../cards/pack.js";
import { picker } from "../../cards/picker.js";
import { button, choice, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { number, sum } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { prompt } from "../parts/felt.js";
import { bind, given, inline } from "../parts/forms.js";
import { bankForms, chips, ending, isStaked, justSettled, openBets, opening, placeBet, punterField, stakeField } from "./parts.js";
import * as follower from "./shoe-follower.js";
import { TARGET, judged, total } from "./shoe-follower.js";

const CHANCES = { rouge: t("Rouge"), noir: t("Noir"), couleur: t("Couleur"), inverse: t("Inverse") };
const REFAIT_TERMS = [
  { value: "half", label: t("Lose half") },
  { value: "prison", label: t("Prison") },
  { value: "insured", label: t("Insured") },
];

const premium = ({ stake }) => Math.ceil(stake / 100);
const described = (bet) => t("on {target}", { target: bet.on });
const rowOrder = (rules) => (rules.first_row === "rouge" ? ["rouge", "noir"] : ["noir", "rouge"]);
const dueRow = (coup, rules) => rowOrder(rules).find((row) => total(coup[row]) < TARGET);

function verdict({ winners: [row, colour], refait }) {
  if (row) return t("{row} and {colour} win", { row: CHANCES[row], colour });
  return refait ? t("A refait") : t("A tie: the bets stay");
}

function lastVerdict({ winners: [row, colour], refait }) {
  if (row) return t("Last coup: {row} and {colour} win", { row, colour });
  return refait ? t("Last coup: a refait") : t("Last coup: a tie, and the bets stay");
}

/** A coup being dealt; or, until its first card, the one before. */
function rows(coup, { view, rules, canRecord }) {
  const begun = coup.rouge.length + coup.noir.length > 0;
  const shown = begun ? coup : (view?.coups.at(-1) ?? coup);
  const outcome = !dueRow(shown, rules) && judged(shown, rules);
  const row = (name) =>
    h(
      ".coup-row",
      { role: "group", "aria-label": t("The {colour} row", { colour: name }), class: { [name]: true, due: canRecord && name === dueRow(coup, rules), won: outcome.winners?.includes(name) } },
      h("span.row-name", CHANCES[name]),
      h("span.row-cards", shown[name].map(face)),
      h("b", { role: "status" }, total(shown[name])),
    );
  const last = outcome && (begun ? verdict : lastVerdict)(outcome);
  return h(".felt.sticks", rowOrder(rules).map(row), h("p.felt-note", { role: "status" }, last || t("Each row goes on to {target} or more", { target: TARGET })));
}

const coupForm = {
  title: t("A coup"),
  label: t("Settle the coup"),
  blank: () => ({ rouge: [], noir: [] }),
  fields(action, scene) {
    const { view, rules } = scene;
    const due = dueRow(action, rules);
    const dealt = [...action.rouge, ...action.noir];
    const state = (card) => ({ gone: dealt.filter((one) => one === card).length >= (view?.shoe[card] ?? rules.packs), idle: !due });
    const takeBack = () => action[rowOrder(rules).findLast((row) => action[row].length)].pop();
    return [
      rows(action, scene),
      picker({ label: t("The next card"), pack: STANDARD_PACK, state, onpick: (card) => action[due].push(card) }),
      h(".game-tools", button(t("Take back a card"), takeBack, { kind: "small", icon: "undo", disabled: !dealt.length })),
    ];
  },
  ready: (action, { rules }) => !dueRow(action, rules),
};

const betForm = {
  title: t("A bet"),
  label: t("Place the bet"),
  fields(action, scene) {
    const value = action.insured ? "insured" : action.prison ? "prison" : "half";
    const onchange = (terms) => Object.assign(action, { insured: terms === "insured", prison: terms === "prison" });
    return [
      punterField(action, scene),
      h(".even", choice({ label: t("On"), options: Object.entries(CHANCES).map(([value, label]) => ({ value, label })), ...bind(action, "on") })),
      stakeField(action, scene),
      scene.rules.refait && h(".even", choice({ label: t("On a refait"), options: REFAIT_TERMS, value, onchange })),
      action.insured && action.stake > 0 && h("p.hint", tn("Insuring costs {count} chip more, when the bet is decided.", "Insuring costs {count} chips more, when the bet is decided.", premium(action))),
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
      "aria-label": tn("Bet on {on}: {count} chip staked", "Bet on {on}: {count} chips staked", staked, { on }),
      onclick: () => placeBet(betForm, scene, { on }),
    };
    return h("button.chance", props, h("span", CHANCES[on]), staked ? chips(staked) : h("span.stake.bare", scene.canRecord && "+"), imprisoned > 0 && h("small", t("{stake} in prison", { stake: number(imprisoned) })));
  };
  return h(".chances", Object.keys(CHANCES).map(chance));
}

function terms({ level, insured, prison }) {
  if (level) return level > 1 ? t("In prison, {level} deep", { level }) : t("In prison");
  return insured ? t("Insured") : prison && t("Prison on a refait");
}

function during(scene) {
  const { view, canRecord } = scene;
  const dealing = canRecord && view.phase === "coups";
  return [
    prompt(t("Coup {number}", { number: view.coups.length + 1 }), h("span.label", tn("{count} card in the shoe", "{count} cards in the shoe", view.cards_left))),
    chances(scene),
    dealing ? inline(coupForm, scene, { type: "coup" }) : rows(coupForm.blank(), scene),
    view.phase === "exhausted" && notice("warn", t("The cards left cannot make two rows.")),
    openBets(scene, described, terms),
    justSettled(view),
    ending(scene, forms),
  ];
}

const laid = ({ draft, rules }) => rowOrder(rules).map((row) => draft.coup?.[row] ?? []);

export const trenteEtQuarante = { follower, forms, between: opening(t("Shuffle a new shoe")), during, laid };
