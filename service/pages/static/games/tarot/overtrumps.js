// Overtrumps: the terms of a bid, and the result.

import { sign } from "../../cards/faces.js";
import { RANKS, SUITS, TRUMP, isRed, rankOf } from "../../cards/pack.js";
import { badge, button, choice, disclosure, numberField } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { roundTo } from "../ahead.js";
import { bind, bindMany, enter, given, who } from "../parts/forms.js";
import { tarotKit } from "./kit.js";
import { TERMS, termOptions } from "./terms.js";
import { PACK, best } from "./tricks.js";

const ALL_POINTS = 78;
const SLAM = "slam";
const SUITED = ["overtrump", "undertrump"];
const ANNOUNCEMENTS = ["half_kings", "full_kings", "capture_pagat", "pagat_ultimo", "owl", "cockatoo", "marabou"];
const DECLARATIONS = ["full_court", "half_court", "full_kings", "half_kings", "honours", "abundant_trumps", "long_suit"];

const masters = ({ scheme, suit }) => ({ tarocchi: [TRUMP], no_trumps: [], overtrump: [suit, TRUMP], undertrump: [TRUMP, suit] })[scheme];

/** Irrationally, the red pip cards rank from the 10 up to the Ace. */
function height(card, { ranking }) {
  const pip = RANKS.slice(0, 10).indexOf(rankOf(card));
  return ranking === "irrational" && isRed(card) && pip >= 0 ? -pip : PACK.indexOf(card);
}

function nextSpeaker({ players, auction }) {
  const passed = auction.filter(({ type }) => type === "pass").map(({ player }) => player);
  const highest = auction.findLast(({ type }) => type === "bid");
  if (highest && (highest.slam || passed.length === players.length - 1)) return null;
  return roundTo(players, auction.at(-1).player).find((player) => !passed.includes(player));
}

/** `least` is the level of the highest bid so far, which higher announcements can still beat. */
function termsFields(action, rules, least = 0) {
  const levels = Array.from({ length: Math.floor((ALL_POINTS - rules.base_points) / 5) + 1 }, (_, step) => step * 5);
  const options = [...levels.map((value) => ({ value, label: value, disabled: value < least })), { value: SLAM, label: TERMS.slam }];
  const setLevel = (level) => Object.assign(action, { slam: level === SLAM, bid_points: level === SLAM ? 0 : level });
  const suits = SUITS.map((value) => ({ value, label: sign(value) }));
  return [
    h(".even.schemes", choice({ label: t("Scheme"), options: termOptions(rules.schemes), ...bind(action, "scheme") })),
    SUITED.includes(action.scheme) && h(".even", choice({ label: t("Named suit"), options: suits, ...bind(action, "suit") })),
    h(".levels", choice({ label: t("Bid Points"), options, value: action.slam ? SLAM : action.bid_points, onchange: setLevel })),
  ];
}

/** Folded away, since most bids have none. */
const folded = (label, codes, action, name) =>
  disclosure(
    h("span", `${label} `, action[name]?.length > 0 && badge(action[name].length, "good")),
    choice({ label, hideLabel: true, options: termOptions(codes), ...bindMany(action, name) }),
  );

const hasTerms = (action) => given(action, "scheme") && (action.slam || given(action, "bid_points")) && (!SUITED.includes(action.scheme) || given(action, "suit"));

const tidied = (action) => ({ ...action, suit: SUITED.includes(action.scheme) ? action.suit : null });

const termsForm = (title, label) => ({
  title,
  blank: ({ past }) => (past ? { bid_points: 0 } : {}),
  fields(action, { names, rules, view }) {
    const bidding = view && action.type === "bid";
    return [
      !bidding && who(label, names, bind(action, "player")),
      termsFields(action, rules, bidding ? view.auction.findLast(({ type }) => type === "bid")?.bid_points : 0),
      folded(t("Announcements"), ANNOUNCEMENTS, action, "announcements"),
      folded(t("Declarations"), DECLARATIONS, action, "declarations"),
    ];
  },
  ready: (action) => given(action, "player") && hasTerms(action),
  finish: tidied,
});

const resultForm = {
  title: t("The result"),
  label: t("Save result"),
  previews: true,
  blank({ view, past }) {
    const contract = view?.contract ?? past?.findLast(({ type }) => type === "bid" || type === "contract");
    const { player, scheme, suit, slam, bid_points = 0, announcements } = contract ?? {};
    if (contract) return { declarer: player, scheme, suit, slam, bid_points, announcements };
    return past ? { bid_points } : {};
  },
  fields: (action, { names, rules }) => [
    who(t("Declarer"), names, bind(action, "declarer")),
    termsFields(action, rules),
    action.slam && h(".beside", choice({ label: t("Every trick won"), options: [{ value: true, label: t("Yes") }, { value: false, label: t("No") }], ...bind(action, "slam_made") })),
    h(
      ".points",
      numberField({ label: t("Points"), min: 0, max: ALL_POINTS, ...bind(action, "points") }),
      h("span.hint", !action.slam && given(action, "bid_points") && t("needs {target}", { target: rules.base_points + action.bid_points })),
    ),
    folded(t("Announcements"), ANNOUNCEMENTS, action, "announcements"),
    action.announcements?.length > 0 && choice({ label: t("Failed, if any"), options: termOptions(action.announcements), ...bindMany(action, "failed") }),
  ],
  ready: (action, { players }) =>
    players.includes(action.declarer) && hasTerms(action) && given(action, "points") && (!action.slam || given(action, "slam_made")),
  finish: (action) => ({
    ...tidied(action),
    slam_made: action.slam ? action.slam_made : null,
    failed: action.failed?.filter((code) => action.announcements?.includes(code)),
  }),
};

export const overtrumps = tarotKit({
  overtrumping: false,
  tricks: () => 19,
  discarder: (players) => players.at(-1),
  nextSpeaker,
  calls: () => false,
  leader: (view) => view.declarer,
  winner: (cards, contract, rules) => best(cards, masters(contract), (card) => height(card, rules)),
  bids: (scene, forms) => button(t("Bid"), () => enter(forms.bid, scene, { type: "bid", player: scene.view.turn }), { kind: "primary" }),
  preliminaries: () => [],
  forms: { bid: termsForm(t("A bid"), t("Bid by")), contract: termsForm(t("The contract"), t("Declarer")), result: resultForm },
});
