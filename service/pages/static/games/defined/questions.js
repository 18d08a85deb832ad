// What a definition asks about a hand, given the answers so far. Scoring and refusing are left to the server.

import { listed, number, sum } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { own } from "../../views/parts.js";

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {string | null} hint
 * @property {"player" | "players" | "number" | "numbers" | "choice" | "yes_no"} kind
 * @property {number} min
 * @property {number} max
 * @property {{ value: string | number, label: string }[]} choices
 * @property {number | null} total
 * @property {{ label: string, of: number } | null} rest
 * @property {boolean} required
 * @property {boolean} derived
 * @property {unknown} default
 * @property {Record<string, unknown[]>} when
 * @property {Record<string, unknown[]>} unless
 *
 * @typedef {{ fields: Field[], dealer_sits_out_with: number | null }} Form
 * @typedef {Record<string, any>} Action
 * @typedef {{ ctx: { game: { form: Form } }, rules: Action, names: string[], players: string[],
 *   past?: object[] }} Scene
 * @typedef {{ field: Field, answer: any, isSound: boolean }} Question `answer` is null while there is none.
 */

/**
 * Those who can be named, in seating order.
 * @type {(scene: Scene) => string[]}
 */
export function playing({ ctx, names, players }) {
  const resting = players.length === ctx.game.form.dealer_sits_out_with ? players.at(-1) : null;
  return names.filter((name) => name !== resting);
}

/**
 * An answer to what is no longer asked stays in the draft, in case the tap that hid it was a slip.
 * @type {(draft: Action, scene: Scene) => Question[]}
 */
export function questions(draft, scene) {
  const known = new Map(Object.entries(scene.rules));
  const holds = (/** @type {[string, unknown[]]} */ [name, values]) => values.includes(known.get(name));
  return scene.ctx.game.form.fields.map(asNeeded).flatMap((field) => {
    const isAsked = Object.entries(field.when).every(holds) && !Object.entries(field.unless).some(holds);
    const entered = own(draft, field.name) ?? null;
    const names = scene.past ? asEntered(playing(scene), entered) : playing(scene);
    const answer = isAsked ? answerTo(field, entered, names) : null;
    known.set(field.name, answer ?? field.default ?? (field.kind === "yes_no" ? false : null));
    return isAsked ? [{ field, answer, isSound: isSound(field, answer) }] : [];
  });
}

/**
 * A default for each player still leaves their total to be made up.
 * @type {(field: Field) => Field}
 */
const asNeeded = (field) => (field.total && field.default !== null ? { ...field, required: true } : field);

/**
 * So that a correction does not reword what it leaves alone.
 * @type {(names: string[], entered: any) => string[]}
 */
function asEntered(names, entered) {
  const order = Array.isArray(entered) ? entered : Object.keys(entered ?? {});
  return [...new Set([...order.filter((name) => names.includes(name)), ...names])];
}

/**
 * Somebody who was tapped may since have been dealt out.
 * @type {(field: Field, entered: any, names: string[]) => any}
 */
function answerTo({ kind, total, required, default: usual }, entered, names) {
  if (kind === "player") return names.includes(entered) ? entered : null;
  if (kind === "players") {
    const chosen = names.filter((name) => entered?.includes(name));
    return chosen.length || required ? chosen : null;
  }
  if (kind !== "numbers") return entered;
  const typed = names.map((name) => own(entered, name) ?? null);
  if (typed.every((one) => one === null)) return null;
  // Once the total is made up, the others can only have had nothing.
  const blank = total === null ? (usual ?? (required ? null : 0)) : sum(typed) === total ? 0 : null;
  return Object.fromEntries(names.map((name, place) => [name, typed[place] ?? blank]));
}

/** @type {(field: Field, amount: number | null) => boolean} */
export const isInRange = ({ min, max }, amount) => amount !== null && amount >= min && amount <= max;

/** @type {(field: Field, answer: any) => boolean} */
function isSound(field, answer) {
  if (answer === null) return !field.required;
  if (field.kind === "number") return isInRange(field, answer);
  if (field.kind !== "numbers") return true;
  const amounts = Object.values(answer);
  return amounts.every((one) => isInRange(field, one)) && [null, sum(amounts)].includes(field.total);
}

/** @type {(label: string, value: string) => string} */
export const labelled = (label, value) => t("{label}: {value}", { label, value });

/**
 * "Taker: Ann".
 * @type {(field: Field, answer: any) => string}
 */
export function spokenAnswer({ kind, label, choices }, answer) {
  const said = {
    player: () => answer,
    players: () => listed(answer) || t("nobody"),
    number: () => number(answer),
    numbers: () =>
      Object.entries(answer)
        .map(([name, amount]) => `${name} ${number(amount)}`)
        .join(", "),
    choice: () => choices.find(({ value }) => value === answer)?.label ?? answer,
    yes_no: () => (answer ? t("yes") : t("no")),
  };
  return said[kind]() === label ? label : labelled(label, said[kind]());
}
