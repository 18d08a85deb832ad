// The forms of Faro, Basset and Stuss. Only Faro has lists of ranks, coppers, the high card and the call.

import { tiles } from "../../cards/faces.js";
import { RANKS, nameOf } from "../../cards/pack.js";
import { cardField, picker } from "../../cards/picker.js";
import { choice, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed, words } from "../../lib/format.js";
import { bind, given, worded } from "../parts/forms.js";
import { bankForms, betField, isStaked, punterField, stakeField } from "./parts.js";

const NAMED = ["odd", "even", "high_card", "call"];

const isFaro = ({ ctx }) => ctx.game.name === "faro";
const ranksOf = (on) => [on].flat().filter((rank) => RANKS.includes(rank));

export function described({ on, copper, order }) {
  if (on === "call") return `calling ${order.join(", ")}`;
  const target = NAMED.includes(on) ? words(on).toLowerCase().replace("high", "the high") : `the ${listed(ranksOf(on).map(nameOf))}`;
  return `${copper ? "against" : "on"} ${target}`;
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
  if (!isFaro(scene)) return rankField("On", bind(action, "on"), among);
  const chosen = ranksOf(action.on);
  const state = (rank) => ({ chosen: chosen.includes(rank), gone: !among.includes(rank) });
  const onpick = (rank) => (action.on = RANKS.filter((one) => chosen.includes(one) !== (one === rank)));
  const named = NAMED.filter((on) => on !== "call" || !scene.view || calls(scene.view).length);
  return [
    h(
      ".field",
      h("span.label", "On one rank or several"),
      picker({ label: "On", pack: [RANKS], state, onpick }),
      h(".even.wraps", choice({ label: "Or on", hideLabel: true, options: worded(named), ...bind(action, "on") })),
    ),
    action.on === "call" ? orderField(action, scene) : toggle({ label: "Coppered", hint: "It wins where it would have lost.", ...bind(action, "copper") }),
  ];
}

function orderField(action, { view }) {
  if (!view) return inPlaces(action, "order", ["Bank's card", "Punters' card", "Hock"]);
  const options = calls(view).map((value) => ({ value, label: tiles(value.split(" ")) }));
  const onchange = (order) => (action.order = order.split(" "));
  return h(".even", choice({ label: "Bank, punters, hock", options, value: action.order?.join(" "), onchange }));
}

export const forms = {
  ...bankForms(described),
  soda: { title: "The soda", fields: (action) => rankField("Card", bind(action, "card")), ready: (action) => given(action, "card") },
  turn: {
    title: "A turn",
    fields: (action) => inPlaces(action, "cards", ["Bank's card", "Punters' card"]),
    ready: (action) => Boolean(action.cards?.every(Boolean)),
  },
  bet: {
    title: "A bet",
    label: "Place the bet",
    fields: (action, scene) => [punterField(action, scene), targetFields(action, scene), stakeField(action, scene)],
    ready: (action) => isStaked(action) && action.on?.length > 0 && (action.on !== "call" || Boolean(action.order?.every(Boolean))),
    finish: (action) => ({
      ...action,
      on: ranksOf(action.on).length === 1 ? ranksOf(action.on)[0] : action.on,
      ...(action.on === "call" ? { copper: null } : { order: null }),
    }),
  },
  ride: {
    title: "Let it ride",
    label: "Let it ride",
    fields(action, scene) {
      const won = scene.view?.may_ride.find(({ id }) => id === action.bet);
      const options = [
        { value: false, label: "Stake and winnings", hint: won && 2 * won.stake },
        { value: true, label: "Winnings only", hint: won ? `paix, ${won.stake}` : "paix" },
      ];
      const onchange = (rank) => (action.on = rank === action.on ? null : rank);
      return [
        won ? h("p", `${won.player} has won ${won.stake} ${described(won)}.`) : betField(action, scene, described),
        h(".even.wraps", choice({ label: "What rides", options, ...bind(action, "paix"), value: Boolean(action.paix) })),
        rankField("On another rank, if it moves", { value: action.on, onchange }, free(scene, won?.player)),
      ];
    },
    ready: (action) => given(action, "bet"),
  },
};
