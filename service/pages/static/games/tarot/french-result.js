// A French Tarot hand by its result. The usual one is a declarer, a contract, oudlers and points.

import { badge, choice, disclosure, notice, numberField, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { number } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { bind, bindMany, bindOptional, given, who } from "../parts/forms.js";
import { termOptions } from "./terms.js";

const CONTRACTS = ["prise", "pousse", "garde", "garde_sans", "garde_contre"];
const ALL_POINTS = 91;
// By the number of oudlers.
const TARGETS = [56, 51, 41, 36];
const SIDES = termOptions(["attack", "defence"]);

/** The trumps in each size, by the number of players. */
export const HANDFULS = {
  3: { simple: 13, double: 15, triple: 18 },
  4: { simple: 10, double: 13, triple: 15 },
  5: { simple: 8, double: 10, triple: 13 },
};

export const contracts = (rules) => CONTRACTS.filter((contract) => contract in rules.multipliers);

export function contractField(action, rules) {
  const options = termOptions(contracts(rules));
  return h(".even.wraps", choice({ label: t("Contract"), options, ...bind(action, "contract") }));
}

const pointsOf = (action) => action.points ?? (action.defence_points == null ? null : ALL_POINTS - action.defence_points);

/** A result that ends a recorded auction need not repeat it. */
const hasContract = ({ past }) => Boolean(past?.some(({ type }) => type === "bid" || type === "contract"));

export const resultForm = {
  title: t("The result"),
  label: t("Save result"),
  previews: true,
  blank: ({ view }) => ({
    declarer: view?.declarer,
    contract: view?.contract?.contract,
    partner: view?.partner,
    slam_announced: view?.slam_announced || null,
    handfuls: view?.handfuls.length ? view.handfuls.map(({ player, size }) => ({ player, size })) : null,
  }),
  fields: (action, scene) => [
    who(t("Declarer"), scene.names, { value: action.declarer, onchange: (player) => declares(action, player) }),
    contractField(action, scene.rules),
    scene.players.length === 5 && partnerField(action, scene),
    h(".even", choice({ label: t("Oudlers"), options: TARGETS.map((target, value) => ({ value, label: value, hint: t("needs {target}", { target }) })), ...bind(action, "oudlers") })),
    pointsFields(action, scene),
    h(".beside", choice({ label: t("Petit au bout"), options: SIDES, ...bindOptional(action, "petit_au_bout") })),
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
  const options = names.map((value) => ({ value, label: value === action.declarer ? t("Alone") : value }));
  return who(t("Partner"), options, bind(action, "partner"));
}

/** Either side's pile may be the one that was counted. */
function pointsFields(action, { players, past }) {
  const points = pointsOf(action);
  const field = (label, name, value) => {
    const onchange = (typed) => Object.assign(action, { points: null, defence_points: null, [name]: typed });
    return numberField({ label, value, onchange, decimal: true, min: 0, max: ALL_POINTS });
  };
  const canBe = points !== null && points >= 0 && points <= ALL_POINTS && Number.isInteger(2 * points);
  const lacksPartner = players.length === 5 && !past && !given(action, "partner");
  const margin = points - TARGETS[action.oudlers];
  const verdict = margin < 0 ? badge(t("Down {points}", { points: number(-margin, 1) }), "bad") : badge(margin ? t("Made by {points}", { points: number(margin, 1) }) : t("Just made"), "good");
  return h(
    ".points",
    field(t("Points"), "points", points),
    field(t("Defence"), "defence_points", points === null ? null : ALL_POINTS - points),
    h("span", canBe && given(action, "oudlers") && (lacksPartner ? badge(t("Which partner?"), "warn") : verdict)),
  );
}

/** The server accepts such a result too, with a finding. */
function petitQuery({ petit_au_bout: side, oudlers, slam }) {
  const why =
    slam && slam !== side
      ? t("It won no trick, so it cannot have won the Petit.")
      : oudlers === (side === "attack" ? 0 : 3) && t("It has no oudler, so it cannot have won the Petit.");
  const question = side === "attack" ? t("Petit au bout to the attack?") : t("Petit au bout to the defence?");
  const query = [question, why, t("Saved like this, the hand is scored as entered, and marked.")].join(" ");
  return side && why && h("div", { role: "alert" }, notice("warn", query));
}

function bonuses(action, { names, rules }) {
  const handfuls = action.handfuls ?? [];
  const handful = (player) => {
    const value = handfuls.find((one) => one.player === player)?.size;
    const others = handfuls.filter((one) => one.player !== player);
    const onchange = (size) => (action.handfuls = size === value ? others : [...others, { player, size }]);
    return h(".even", choice({ label: t("{player}'s handful", { player }), options: termOptions(Object.keys(HANDFULS[4])), value, onchange }));
  };
  const count = handfuls.length + (action.miseres?.length ?? 0) + Boolean(action.slam || action.slam_announced);
  return disclosure(
    h("span", rules.misere_points ? t("Handfuls, slam and misères") : t("Handfuls and slam"), " ", count > 0 && badge(count, "good")),
    names.map(handful),
    h(".even", choice({ label: t("Slam made by"), options: SIDES, ...bindOptional(action, "slam") })),
    toggle({ label: t("The slam was announced"), ...bind(action, "slam_announced") }),
    rules.misere_points > 0 && who(t("Misères"), names, bindMany(action, "miseres")),
  );
}
