// A French Tarot hand by its result. The usual one is a declarer, a contract, oudlers and points.

import { badge, choice, disclosure, notice, numberField, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { number, words } from "../../lib/format.js";
import { bind, bindMany, bindOptional, given, who, worded } from "../parts/forms.js";

const CONTRACTS = ["prise", "pousse", "garde", "garde_sans", "garde_contre"];
const ALL_POINTS = 91;
// By the number of oudlers.
const TARGETS = [56, 51, 41, 36];
const SIDES = worded(["attack", "defence"]);

/** The trumps in each size, by the number of players. */
export const HANDFULS = {
  3: { simple: 13, double: 15, triple: 18 },
  4: { simple: 10, double: 13, triple: 15 },
  5: { simple: 8, double: 10, triple: 13 },
};

export const contracts = (rules) => CONTRACTS.filter((contract) => contract in rules.multipliers);

export function contractField(action, rules) {
  const options = contracts(rules).map((value) => ({ value, label: words(value) }));
  return h(".even.wraps", choice({ label: "Contract", options, ...bind(action, "contract") }));
}

const pointsOf = (action) => action.points ?? (action.defence_points == null ? null : ALL_POINTS - action.defence_points);

/** A result that ends a recorded auction need not repeat it. */
const hasContract = ({ past }) => Boolean(past?.some(({ type }) => type === "bid" || type === "contract"));

export const resultForm = {
  title: "The result",
  label: "Save result",
  previews: true,
  blank: ({ view }) => ({
    declarer: view?.declarer,
    contract: view?.contract?.contract,
    partner: view?.partner,
    slam_announced: view?.slam_announced || null,
    handfuls: view?.handfuls.length ? view.handfuls.map(({ player, size }) => ({ player, size })) : null,
  }),
  fields: (action, scene) => [
    who("Declarer", scene.names, { value: action.declarer, onchange: (player) => declares(action, player) }),
    contractField(action, scene.rules),
    scene.players.length === 5 && partnerField(action, scene),
    h(".even", choice({ label: "Oudlers", options: TARGETS.map((target, value) => ({ value, label: value, hint: `needs ${target}` })), ...bind(action, "oudlers") })),
    pointsFields(action),
    h(".beside", choice({ label: "Petit au bout", options: SIDES, ...bindOptional(action, "petit_au_bout") })),
    bonuses(action, scene),
    petitQuery(action),
  ],
  ready: (action, scene) =>
    given(action, "oudlers") &&
    pointsOf(action) !== null &&
    (hasContract(scene) || (given(action, "contract") && scene.players.includes(action.declarer))) &&
    // Playing alone has to be said, since a forgotten partner would be paid as a defender.
    (scene.players.length < 5 || scene.players.includes(action.partner) || (Boolean(scene.past) && !given(action, "partner"))),
  // Another dealer may have left somebody out since their bonus was entered, and the form no longer shows it.
  finish: (action, { players }) => ({
    ...action,
    partner: players.length === 5 ? action.partner : null,
    handfuls: action.handfuls?.filter(({ player }) => players.includes(player)),
    miseres: action.miseres?.filter((player) => players.includes(player)),
  }),
};

/** Playing alone is being one's own partner. A new declarer neither begins nor ends it. */
function declares(action, player) {
  if (given(action, "partner") && action.partner === action.declarer) action.partner = player;
  else if (action.partner === player) action.partner = null;
  action.declarer = player;
}

function partnerField(action, { names }) {
  const options = names.map((value) => ({ value, label: value === action.declarer ? "Alone" : value }));
  return who("Partner", options, bind(action, "partner"));
}

/** Either side's pile may be the one that was counted. */
function pointsFields(action) {
  const points = pointsOf(action);
  const field = (label, name, value) => {
    const onchange = (typed) => Object.assign(action, { points: null, defence_points: null, [name]: typed });
    return numberField({ label, value, onchange, decimal: true, min: 0, max: ALL_POINTS });
  };
  const margin = points - TARGETS[action.oudlers];
  const verdict = margin < 0 ? badge(`Down ${number(-margin, 1)}`, "bad") : badge(margin ? `Made by ${number(margin, 1)}` : "Just made", "good");
  return h(
    ".points",
    field("Points", "points", points),
    field("Defence's", "defence_points", points === null ? null : ALL_POINTS - points),
    h("span", points !== null && given(action, "oudlers") && verdict),
  );
}

/** The server accepts such a result too, with a finding. */
function petitQuery({ petit_au_bout: side, oudlers, slam }) {
  const why = slam && slam !== side ? "won no trick" : oudlers === (side === "attack" ? 0 : 3) && "has no oudler";
  const query = `Petit au bout to the ${side}? It ${why}, so it cannot have won the Petit. Saved like this, the hand is scored as entered, and marked.`;
  return side && why && h("div", { role: "alert" }, notice("warn", query));
}

function bonuses(action, { names, rules }) {
  const handfuls = action.handfuls ?? [];
  const handful = (player) => {
    const value = handfuls.find((one) => one.player === player)?.size;
    const others = handfuls.filter((one) => one.player !== player);
    const onchange = (size) => (action.handfuls = size === value ? others : [...others, { player, size }]);
    return h(".even", choice({ label: `${player}'s handful`, options: worded(Object.keys(HANDFULS[4])), value, onchange }));
  };
  const count = handfuls.length + (action.miseres?.length ?? 0) + Boolean(action.slam || action.slam_announced);
  return disclosure(
    h("span", rules.misere_points ? "Handfuls, slam and misères " : "Handfuls and slam ", count > 0 && badge(count, "good")),
    names.map(handful),
    h(".even", choice({ label: "Slam made by", options: SIDES, ...bindOptional(action, "slam") })),
    toggle({ label: "The slam was announced", ...bind(action, "slam_announced") }),
    rules.misere_points > 0 && who("Misères", names, bindMany(action, "miseres")),
  );
}
