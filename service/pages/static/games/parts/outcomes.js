// The two ways in which a hand of any game can end: by its scores, or thrown in.

import { badge, button, choice, numberField, textField, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { number, signed, sum } from "../../lib/format.js";
import { own } from "../../views/parts.js";
import { bind } from "./forms.js";

const REASONS = ["Misdeal", "Everybody passed", "A card was exposed"];

const drawsOnHouse = ({ ctx, rules }) => rules.zero_sum === false || ctx.game.name === "abstrac";

/** Scores sum to zero, or else to this. */
function potCarriedIn({ ctx: { table }, past }) {
  if (past) return sum(Object.values(past.find((action) => action.scores)?.scores ?? {}));
  return table.accounts.pot + table.accounts.stakes + sum(Object.values(table.hand?.scores ?? {}));
}

function reckoning({ scores }, scene) {
  const names = [...new Set([...scene.names, ...Object.keys(scores)])];
  const blank = names.filter((name) => own(scores, name) == null);
  const total = sum(Object.values(scores));
  const pot = potCarriedIn(scene);
  const over = drawsOnHouse(scene) || total === pot ? 0 : total;
  return { names, blank, total, pot, over };
}

export const scoresForm = {
  title: "Scores for the hand",
  label: "Save scores",
  blank: () => ({ scores: {} }),
  fields(action, scene) {
    const state = reckoning(action, scene);
    const { names, blank, total, pot } = state;
    const set = (name) => (value) => (action.scores = { ...action.scores, [name]: value });
    const rest = pot - total || 0;
    const fill = (name) => button(`Fill ${signed(rest)}`, () => set(name)(rest), { kind: "quiet small", "aria-label": `Fill in ${name}: ${signed(rest)}` });
    const row = (name) =>
      h(
        ".score-row",
        { key: name },
        h("b.clip", name),
        !drawsOnHouse(scene) && blank.length === 1 && blank[0] === name && fill(name),
        numberField({ label: name, hideLabel: true, signed: true, value: own(action.scores, name), onchange: set(name), onkeydown: onward }),
      );
    return [h(".stack.tight", names.map(row)), balance(state, scene)];
  },
  ready(action, scene) {
    const { names, blank, over } = reckoning(action, scene);
    return blank.length < names.length && !over;
  },
  finish: (action) => ({ ...action, scores: Object.fromEntries(Object.entries(action.scores).filter(([, value]) => value != null)) }),
};

/** Enter goes on to the next player. Otherwise it would save a hand that is only half entered. */
function onward(event) {
  const inputs = [...event.target.form.querySelectorAll("input")];
  const next = inputs[inputs.indexOf(event.target) + 1];
  if (event.key !== "Enter" || !next) return;
  event.preventDefault();
  next.select();
}

function balance({ names, blank, total, pot, over }, scene) {
  const begun = blank.length < names.length;
  const verdict = over ? badge(`${number(Math.abs(over))} ${over > 0 ? "over" : "short"}`, "warn") : badge("Balanced", "good");
  const rule = pot ? `They sum to zero, or to the pot of ${number(pot)}.` : "They must sum to zero.";
  const blanks = scene.view || scene.ctx.game.banked ? "A blank counts as 0." : "A blank has no score.";
  return h(
    ".row.spread",
    { role: "status" },
    h("span.hint", drawsOnHouse(scene) ? blanks : rule),
    begun && (drawsOnHouse(scene) ? badge(`${number(total)} in all`) : verdict),
  );
}

/** By the house rule, until somebody has taken. */
const dealsAgain = ({ rules, view, past }) => rules.redeal && !past && !view?.contract;

export const throwInForm = {
  title: "Throw the hand in",
  label: "Throw in",
  fields: (action, scene) => [
    h("p.muted", "Nobody scores, and any chips go back."),
    choice({ label: "Usual reasons", hideLabel: true, options: REASONS, ...bind(action, "reason") }),
    textField({ label: "Reason", ...bind(action, "reason") }),
    dealsAgain(scene)
      ? h("p.muted", `Nobody has taken, so ${scene.dealer} deals again.`)
      : toggle({ label: "The same dealer deals again", ...bind(action, "redeal") }),
  ],
  ready: (action) => Boolean(action.reason?.trim()),
  finish: (action, scene) => (dealsAgain(scene) ? { ...action, redeal: true } : action),
};
