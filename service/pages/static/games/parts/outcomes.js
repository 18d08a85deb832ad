// The two ways in which a hand of any game can end: by its scores, or thrown in.

import { badge, button, choice, numberField, textField, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { number, signed, sum } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { teamsIn } from "../../views/games/teams.js";
import { own } from "../../views/parts.js";
import { seatedSides } from "../../views/sides.js";
import { bind } from "./forms.js";

const REASONS = [t("Misdeal"), t("Everybody passed"), t("A card was exposed")];

export const drawsOnHouse = ({ ctx, rules }) => rules.zero_sum === false || ctx.game.from_house;

/** Scores sum to zero, or else to this. */
function potCarriedIn({ ctx: { table }, past }) {
  if (past) return sum(Object.values(past.find((action) => action.scores)?.scores ?? {}));
  return table.accounts.pot + table.accounts.stakes + sum(Object.values(table.hand?.scores ?? {}));
}

/** It may have been written down for either partner. */
const scoreOf = (scores, { players }) => players.map((name) => own(scores, name)).find((score) => score != null);

function reckoning({ scores }, scene) {
  const teams = teamsIn(scene.ctx.game, scene.rules);
  const sides = seatedSides(teams, teams ? scene.names : [...new Set([...scene.names, ...Object.keys(scores)])]);
  const blank = sides.filter((side) => scoreOf(scores, side) == null);
  const total = sum(sides.map((side) => scoreOf(scores, side)));
  const pot = potCarriedIn(scene);
  const over = drawsOnHouse(scene) || total === pot ? 0 : total;
  return { sides, blank, total, pot, over };
}

export const scoresForm = {
  title: t("Scores for the hand"),
  label: t("Save scores"),
  blank: () => ({ scores: {} }),
  fields(action, scene) {
    const state = reckoning(action, scene);
    const { sides, blank, total, pot } = state;
    const set = (side) => (value) => (action.scores = { ...action.scores, ...Object.fromEntries(side.players.map((name) => [name, value])) });
    const rest = pot - total || 0;
    const fill = (side) => button(t("Fill {score}", { score: signed(rest) }), () => set(side)(rest), { kind: "quiet small", "aria-label": t("Fill in {side}: {score}", { side: side.name, score: signed(rest) }) });
    const row = (side) =>
      h(
        ".score-row",
        { key: side.name },
        h("b.clip", side.name),
        !drawsOnHouse(scene) && blank.length === 1 && blank[0] === side && fill(side),
        numberField({ label: side.name, hideLabel: true, signed: true, value: scoreOf(action.scores, side), onchange: set(side), onkeydown: onward }),
      );
    return [h(".stack.tight", sides.map(row)), balance(state, scene)];
  },
  ready(action, scene) {
    const { sides, blank, over } = reckoning(action, scene);
    return blank.length < sides.length && !over;
  },
  finish: (action) => ({ ...action, scores: Object.fromEntries(Object.entries(action.scores).filter(([, value]) => value != null)) }),
};

/** Enter goes on to the next player. Otherwise it would save a hand that is only half entered. */
export function onward(event) {
  const inputs = [...event.target.form.querySelectorAll("input")];
  const next = inputs[inputs.indexOf(event.target) + 1];
  if (event.key !== "Enter" || !next) return;
  event.preventDefault();
  next.select();
}

function balance({ sides, blank, total, pot, over }, scene) {
  const begun = blank.length < sides.length;
  const verdict = over ? badge(over > 0 ? t("{amount} over", { amount: number(over) }) : t("{amount} short", { amount: number(-over) }), "warn") : badge(t("Balanced"), "good");
  const rule = pot ? t("They sum to zero, or to the pot of {pot}.", { pot: number(pot) }) : t("They must sum to zero.");
  const blanks = scene.view || scene.ctx.game.banked || sides[0].players.length > 1 ? t("A blank counts as 0.") : t("A blank has no score.");
  return h(
    ".row.spread",
    { role: "status" },
    h("span.hint", drawsOnHouse(scene) ? blanks : rule),
    begun && (drawsOnHouse(scene) ? badge(t("{total} in all", { total: number(total) })) : verdict),
  );
}

/** By the house rule, until somebody has taken. */
const dealsAgain = ({ rules, view, past }) => rules.redeal && !past && !view?.contract;

export const throwInForm = {
  title: t("Throw the hand in"),
  label: t("Throw in"),
  // It does not count in a round such as Chicago's, which a new dealer would put out of step.
  blank: ({ ctx, past, held }) => ({ redeal: (!past && !held && ctx.game.form?.counts_hands) || null }),
  fields: (action, scene) => [
    h("p.muted", t("Nobody scores, and whatever was staked goes back.")),
    choice({ label: t("Usual reasons"), hideLabel: true, options: REASONS, ...bind(action, "reason") }),
    textField({ label: t("Reason"), ...bind(action, "reason") }),
    dealsAgain(scene)
      ? h("p.muted", t("Nobody has taken, so {dealer} deals again.", { dealer: scene.dealer }))
      : toggle({ label: t("The same dealer deals again"), ...bind(action, "redeal") }),
  ],
  ready: (action) => Boolean(action.reason?.trim()),
  finish: (action, scene) => (dealsAgain(scene) ? { ...action, redeal: true } : action),
};
