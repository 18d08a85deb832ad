// Follows a tarot hand through queued actions. A `variant` has what the two games differ in.

import { roundFrom } from "../ahead.js";
import { PACK, cardsOf, inOrder } from "./tricks.js";

const PHASES = { bid: "auction", pass: "auction", contract: "auction", call: "call", play: "play", trick: "play" };

export function tarotFollower(variant) {
  function begin(deal, players) {
    return {
      phase: "auction",
      turn: players[0],
      players,
      trick_count: variant.tricks(players),
      auction: [],
      declarer: null,
      contract: null,
      hands: Object.fromEntries(Object.entries(deal.hands ?? {}).map(([player, cards]) => [player, inOrder(cards)])),
      discarder: variant.discarder(players, null),
      discard: [],
      tricks: [],
      trick: null,
      unplayed: PACK,
      dog: [],
      handfuls: [],
    };
  }

  function speak(view, said, rules) {
    view.auction.push(said);
    view.turn = said.type === "contract" ? null : variant.nextSpeaker(view);
    if (view.turn) return;
    view.contract = view.auction.findLast((one) => one.type !== "pass");
    if (!view.contract) {
      Object.assign(view, { phase: "over", redeal: rules.redeal });
      return;
    }
    view.declarer = view.contract.player;
    view.discarder = variant.discarder(view.players, view.contract);
    if (variant.calls(view.players)) Object.assign(view, { phase: "call", turn: view.declarer });
    else lead(view, 1, variant.leader(view));
  }

  function play(view, player, card, rules) {
    const { trick } = view;
    if (trick.plays.length) view.tricks.pop();
    else trick.leader = player;
    trick.plays.push({ player, card });
    view.tricks.push(trick);
    remove(view, [card]);
    if (card === view.called && player !== view.declarer) view.partner = player;
    view.turn = roundFrom(view.players, trick.leader)[trick.plays.length];
    if (view.turn) return;
    trick.winner = trick.plays[variant.winner(cardsOf(trick), view.contract, rules)].player;
    if (trick.number === view.trick_count) view.phase = "over";
    else lead(view, trick.number + 1, trick.winner);
  }

  function advance(view, action, { rules }) {
    if (action.type in PHASES && PHASES[action.type] !== view.phase) return;
    switch (action.type) {
      case "bid":
      case "pass":
      case "contract":
        return speak(view, action, rules);
      case "call":
        view.called = action.card;
        return lead(view, 1, variant.leader(view));
      case "dog":
        view.dog = inOrder(action.cards);
        return;
      case "discard":
        view.discard = inOrder(action.cards);
        return remove(view, action.cards);
      case "announce_slam":
        view.slam_announced = true;
        return view.phase === "play" ? lead(view, 1, action.player) : undefined;
      case "handful":
        view.handfuls.push({ player: action.player, size: action.size, cards: action.cards ?? [] });
        return;
      case "play":
        return play(view, action.player, action.card, rules);
      case "trick":
        roundFrom(view.players, action.leader ?? view.turn).forEach((player, place) => play(view, player, action.cards[place], rules));
    }
  }

  return { begin, advance };
}

function lead(view, number, leader) {
  Object.assign(view, { phase: "play", turn: leader, trick: { number, leader, plays: [], winner: null } });
}

function remove(view, gone) {
  const left = (cards) => cards.filter((card) => !gone.includes(card));
  view.unplayed = left(view.unplayed);
  view.hands = Object.fromEntries(Object.entries(view.hands).map(([player, cards]) => [player, left(cards)]));
}
