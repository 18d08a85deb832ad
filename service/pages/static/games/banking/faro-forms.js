// The forms of Faro, Basset and Stuss. Only Faro has lists of ranks, coppers, the high card and the call.

import { tiles } from "../../cards/faces.js";
import { RANKS, indexOf, theCard } from "../../cards/pack.js";
import { cardField, picker } from "../../cards/picker.js";
import { choice, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed, number } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { bind, given } from "../parts/forms.js";
import { bankForms, betField, isStaked, punterField, stakeField } from "./parts.js";

const NAMED = [
  { value: "odd", label: t("Odd") },
  { value: "even", label: t("Even") },
  { value: "high_card", label: t("High card") },
  { value: "call", label: t("Call the turn") },
];
const TARGETS = { odd: t("odd"), even: t("even"), high_card: t("the high card") };

const isFaro = ({ ctx }) => ctx.game.name === "faro";
const ranksOf = (on) => [on].flat().filter((rank) => RANKS.includes(rank));

export function described({ on, copper, order }) {
  if (on === "call") return t("calling {order}", { order: order.map(indexOf).join(", ") });
  const target = TARGETS[on] ?? listed(ranksOf(on).map(theCard));
  return copper ? t("against {target}", { target }) : t("on {target}", { target });
}

/** The ranks that can still be backed. In Basset each punter has one card of each to bet on. */
function free({ view, ctx }, player) {
  if (!view) return RANKS;
  const taken = ctx.game.name === "basset" ? view.bets.filter((bet) => bet.player === player).map((bet) => bet.on) : [];
  return view.case.filter(({ rank, left }) => left && !taken.includes(rank)).map(({ rank }) => rank);
}

/** Every order of the last three cards, if they can be called. */
export function calls(view) {
  const left = view.case.flatMap(({ rank, left: length }) => Array.from({ length }, () => rank));
  if (left.length !== 3 || new Set(left).size === 1) return [];
  const orders = left.flatMap((first, place) => [left.toSpliced(place, 1), left.toSpliced(place, 1).reverse()].map((rest) => [first, ...rest].join(" ")));
  return [...new Set(orders)];
}

const rankField = (label, binding, among) => cardField({ label, pack: [RANKS], among, ...binding });

/** One field for each place in a list of ranks. */
const inPlaces = (action, name, labels) =>
  labels.map((label, place) => {
    const ranks = action[name] ?? labels.map(() => null);
    return rankField(label, { value: ranks[place], onchange: (rank) => (action[name] = ranks.with(place, rank)) });
  });

function targetFields(action, scene) {
  const among = free(scene, action.player);
  if (!isFaro(scene)) return rankField(t("On"), bind(action, "on"), among);
  const chosen = ranksOf(action.on);
  const state = (rank) => ({ chosen: chosen.includes(rank), gone: !among.includes(rank) });
  const onpick = (rank) => (action.on = RANKS.filter((one) => chosen.includes(one) !== (one === rank)));
  const named = NAMED.filter(({ value }) => value !== "call" || !scene.view || calls(scene.view).length);
  return [
    h(
      ".field",
      h("span.label", t("On one rank or several")),
      picker({ label: t("On"), pack: [RANKS], state, onpick }),
      h(".even.wraps", choice({ label: t("Or on"), hideLabel: true, options: named, ...bind(action, "on") })),
    ),
    action.on === "call" ? orderField(action, scene) : toggle({ label: t("Coppered"), hint: t("It wins where it would have lost."), ...bind(action, "copper") }),
  ];
}

function orderField(action, { view }) {
  if (!view) return inPlaces(action, "order", [t("Bank's card"), t("Punters' card"), t("Hock")]);
  const options = calls(view).map((value) => ({ value, label: tiles(value.split(" ")) }));
  const onchange = (order) => (action.order = order.split(" "));
  return h(".even", choice({ label: t("Bank, punters, hock"), options, value: action.order?.join(" "), onchange }));
}

export const forms = {
  ...bankForms(described),
  soda: { title: t("The soda"), fields: (action) => rankField(t("Card"), bind(action, "card")), ready: (action) => given(action, "card") },
  turn: {
    title: t("A turn"),
    fields: (action) => inPlaces(action, "cards", [t("Bank's card"), t("Punters' card")]),
    ready: (action) => Boolean(action.cards?.every(Boolean)),
  },
  bet: {
    title: t("A bet"),
    label: t("Place the bet"),
    fields: (action, scene) => [punterField(action, scene), targetFields(action, scene), stakeField(action, scene)],
    ready: (action) => isStaked(action) && action.on?.length > 0 && (action.on !== "call" || Boolean(action.order?.every(Boolean))),
    finish: (action) => ({
      ...action,
      on: ranksOf(action.on).length === 1 ? ranksOf(action.on)[0] : action.on,
      ...(action.on === "call" ? { copper: null } : { order: null }),
    }),
  },
  ride: {
    title: t("Let it ride"),
    label: t("Let it ride"),
    fields(action, scene) {
      const won = scene.view?.may_ride.find(({ id }) => id === action.bet);
      const options = [
        { value: false, label: t("Stake and winnings"), hint: won && number(2 * won.stake) },
        { value: true, label: t("Winnings only"), hint: won ? t("paix, {stake}", { stake: number(won.stake) }) : t("paix") },
      ];
      const onchange = (rank) => (action.on = rank === action.on ? null : rank);
      return [
        won ? h("p", t("{player} has won {stake} {bet}.", { player: won.player, stake: number(won.stake), bet: described(won) })) : betField(action, scene, described),
        h(".even.wraps", choice({ label: t("What rides"), options, ...bind(action, "paix"), value: Boolean(action.paix) })),
        rankField(t("On another rank, if it moves"), { value: action.on, onchange }, free(scene, won?.player)),
      ];
    },
    ready: (action) => given(action, "bet"),
  },
};
