// What the banking games' panels share: stakes, the open bets, and opening and ending a hand.

import { withSigns } from "../../cards/written.js";
import { button, choice, iconButton, notice, numberField } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { number, score } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { formSheet } from "../../lib/sheet.js";
import { item, list } from "../../views/parts.js";
import { bind, enter, given, plainForm, who } from "../parts/forms.js";
import { newBetId } from "./bets.js";

const USUAL_STAKES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

const punters = ({ view, names, seated, dealer }) => view?.punters ?? [...new Set([...names, ...seated])].filter((name) => name !== dealer);

export const punterField = (action, scene) => who(t("Punter"), punters(scene), bind(action, "player"));

export function stakeField(action, { rules: { min_stake, max_stake } }) {
  const usual = USUAL_STAKES.filter((stake) => stake >= min_stake && stake <= (max_stake ?? stake)).slice(0, 6);
  const hint = max_stake ? t("From {least} to {most}.", { least: number(min_stake), most: number(max_stake) }) : min_stake > 1 && t("At least {least}.", { least: number(min_stake) });
  return h(
    ".stack.tight",
    numberField({ label: t("Stake"), stepper: true, min: 1, hint, ...bind(action, "stake") }),
    h(".levels.stakes", choice({ label: t("Usual stakes"), hideLabel: true, options: usual, ...bind(action, "stake") })),
  );
}

export const isStaked = (action) => given(action, "player", "stake");

/** A punter tends to bet the same again, so the last stake is the next one's default. */
export async function placeBet(form, scene, terms) {
  const { draft } = scene.ctx;
  const only = scene.view.punters.length === 1 ? scene.view.punters[0] : null;
  const placed = await enter(form, scene, { type: "bet", id: newBetId(), player: only, stake: draft.stake, ...terms });
  if (placed) draft.stake = placed.stake;
}

/** In a correction: which of the hand's bets is meant. */
export function betField(action, { past, view }, described) {
  const options = (past?.filter(({ type }) => type === "bet") ?? view.bets).map((bet) => ({ value: bet.id, label: t("{player}: {stake} {bet}", { player: bet.player, stake: number(bet.stake), bet: described(bet) }) }));
  return choice({ label: t("Bet"), options, ...bind(action, "bet") });
}

/** A stake is halved for each level of prison that it is taken from, and rounded up. */
const refund = ({ stake, level = 0 }) => Math.ceil(stake / 2 ** level);

/** A warning of what it would cost to take these bets back now, if anything. */
export function forfeits(bets) {
  const lost = bets.filter((bet) => refund(bet) < bet.stake);
  const line = (bet) => h("p", t("{player} loses {lost} of the {stake} in prison on {on}, and gets {refund} back.", { ...bet, lost: number(bet.stake - refund(bet)), stake: number(bet.stake), refund: number(refund(bet)) }));
  return lost.length > 0 && notice("warn", lost.map(line), lost.length < bets.length && h("p", t("The other stakes go back whole.")));
}

export const bankForms = (described) => ({
  deal: plainForm(t("A new hand"), t("The banker shuffles.")),
  withdraw: { title: t("A bet taken back"), fields: (action, scene) => betField(action, scene, described), ready: (action) => given(action, "bet") },
  end: { title: t("End the hand"), label: t("End the hand"), fields: (_, { view }) => forfeits(view?.bets ?? []) || h("p.muted", t("The open stakes go back to the punters.")) },
});

export const chips = (amount, coppered) => h("span.stake", { class: { coppered } }, number(amount));

/** `described(bet)` says what it is on, and `detail(bet)` anything more. */
export function openBets({ view, canRecord, record }, described, detail) {
  async function withdraw(bet) {
    const fields = () => forfeits([bet]);
    if (fields() && !(await formSheet(t("Take it out of prison?"), { fields, submit() {}, label: t("Take the bet back"), kind: "danger" }))) return;
    await record({ type: "withdraw", bet: bet.id });
  }
  const row = (bet) => {
    const title = `${bet.player} ${described(bet)}`;
    const after = canRecord && iconButton("close", t("Take back: {bet}", { bet: title }), () => withdraw(bet));
    return item({ before: chips(bet.stake, bet.copper), title, detail: detail(bet), after });
  };
  return view.bets.length > 0 && h(".stack.tight", { role: "group", "aria-label": t("Open bets") }, h("span.label", t("Open bets")), list(view.bets.map(row)));
}

export const justSettled = ({ latest }) =>
  latest.length > 0 &&
  h(".field", h("span.label", t("Just settled")), h("ul.working", latest.map(({ text, gain }) => h("li", h("span", withSigns(text)), h("b", score(gain))))));

export const opening = (label) => (scene) => button(label, () => scene.record({ type: "deal" }), { kind: "primary wide", icon: "cards" });

export const ending = (scene, forms) => scene.canRecord && button(t("End the hand"), () => enter(forms.end, scene, { type: "end" }));
