// A game in Python that has no controls of its own: they are made from its actions and from what `next` offers.

import { withSigns } from "../../cards/written.js";
import { button, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { own, waiting } from "../../views/parts.js";
import { OPENERS } from "../ahead.js";
import { prompt } from "../parts/felt.js";
import { enter, inline } from "../parts/forms.js";
import { tally } from "../tally.js";
import { bare, control, isList, isOneTap } from "./controls.js";
import { named, spelt, spoken } from "./words.js";

/**
 * @typedef {Record<string, any>} Action
 * @typedef {Record<string, any>} Offer
 * @typedef {{ actions: Record<string, { description: string, schema: import("./controls.js").Schema }> }} Game
 * @typedef {any} Scene As scene.js makes it.
 */

const THE_TABLES_FIELDS = ["type", "played_at", "as_played"];
const AN_OPENERS_FIELDS = ["dealer", "players", "scores"];
const SEATING = ["join", "leave"];
const LATEST = 3;
const BLIND = t("With no connection this phone cannot tell whose turn it is, or when the hand ends.");

/**
 * The game's own fields of an action. An offer fixes one by its name, or lists its choices under its plural.
 * @param {Game} game
 * @param {Offer} offer
 */
function fieldsOf(game, offer) {
  const { properties, required } = game.actions[offer.type].schema;
  const others = [...THE_TABLES_FIELDS, ...(OPENERS.includes(offer.type) ? AN_OPENERS_FIELDS : [])];
  return Object.keys(properties)
    .filter((name) => !others.includes(name))
    .map((name) => {
      const schema = bare(properties[name]);
      const [one, several] = [own(offer, name), own(offer, `${name}s`)];
      const bounds = {
        minimum: offer[`min_${name}`] ?? schema.minimum,
        maximum: offer[`max_${name}`] ?? schema.maximum,
      };
      return {
        name,
        label: schema.title ?? named(name),
        schema: /** @type {import("./controls.js").Schema} */ ({ ...schema, ...bounds }),
        among: [one, several].find(Array.isArray),
        count: isList(schema) ? offer.count : undefined,
        fixed: Array.isArray(one) || Array.isArray(several) ? undefined : one,
        isRequired: required.includes(name),
      };
    });
}

/** @type {(game: Game, offer: Offer) => any} */
function formOf(game, offer) {
  const fields = fieldsOf(game, offer).filter(({ fixed }) => fixed == null);
  return {
    title: named(offer.type),
    previews: offer.type === "result",
    fields: (/** @type {Action} */ action, /** @type {Scene} */ { names }) => [
      !fields.length && h("p.muted", game.actions[offer.type].description),
      fields.map(({ name, isRequired, ...slot }) => {
        const value = own(action, name) ?? slot.schema.default;
        const onchange = (/** @type {unknown} */ next) => {
          action[name] = next === value && !isRequired && isOneTap({ ...slot, names }) ? null : next;
        };
        return h(".stack.tight", { key: name }, control({ ...slot, names, value, onchange }));
      }),
    ],
    ready: (/** @type {Action} */ action) =>
      fields.every(({ name, isRequired }) => !isRequired || own(action, name) != null),
  };
}

/**
 * As few taps as it takes: a button if nothing is left to say, the choice itself if that is all, or else a form.
 * @type {(scene: Scene, offer: Offer, isAlone: boolean) => unknown}
 */
function offered(scene, offer, isAlone) {
  const { ctx, names, record } = scene;
  const fields = fieldsOf(ctx.game, offer);
  const open = fields.filter(({ fixed }) => fixed == null);
  const given = fields.filter((field) => !open.includes(field)).map(({ name, fixed }) => [name, fixed]);
  const action = { type: offer.type, ...Object.fromEntries(given) };
  const [title, form, [only]] = [named(offer.type), formOf(ctx.game, offer), open];
  if (!only) return button(title, () => record(action), { kind: isAlone ? "primary wide" : "wide" });
  if (open.length === 1 && only.isRequired && isOneTap({ ...only, names })) {
    const onchange = (/** @type {unknown} */ value) => record({ ...action, [only.name]: value });
    return control({ ...only, label: title, names, value: null, onchange });
  }
  if (!isAlone) return button(title, () => enter(form, scene, action), { kind: "wide" });
  // The draft may have been begun for another player's turn.
  const finish = (/** @type {Action} */ draft) => ({ ...draft, ...action });
  return inline({ ...form, finish }, scene, action);
}

/** @type {(scene: Scene, offers: Offer[]) => unknown} */
const controls = (scene, offers) => offers.map((offer) => offered(scene, offer, offers.length === 1));

/** @type {(game: Game, type: string) => boolean} */
const hasOwnForm = (game, type) =>
  type in game.actions &&
  !SEATING.includes(type) &&
  (type !== "result" || fieldsOf(game, { type }).length > 0);

/** @type {(scene: Scene) => unknown} */
function during(scene) {
  const { ctx, canRecord, rehearsal, number } = scene;
  // Only the server knows this game's rules, so its offers are stale until the outbox has gone.
  if (ctx.pending.length) {
    if (!(ctx.offline || rehearsal)) return waiting();
    const moves = Object.keys(ctx.game.actions).filter(
      (type) => type !== "deal" && hasOwnForm(ctx.game, type),
    );
    return [
      !rehearsal && notice("warn", BLIND),
      controls(
        scene,
        moves.map((type) => ({ type })),
      ),
    ];
  }
  const { player, actions } = ctx.table.next;
  const offers = actions
    .filter((/** @type {Offer} */ { type }) => hasOwnForm(ctx.game, type))
    .map((/** @type {Offer} */ offer) => ({ player, ...offer }));
  const told =
    ctx.hands.find((/** @type {{ number: number }} */ hand) => hand.number === number)?.actions ?? [];
  const facts = Object.entries(scene.view).filter(([, value]) => spelt(value));
  return [
    prompt(player ? t("{player}'s turn", { player }) : t("Hand {number}", { number })),
    canRecord && controls(scene, offers),
    h(
      "dl.facts",
      facts.map(([name, value]) => h("div", h("dt", named(name)), h("dd", spelt(value)))),
    ),
    h(
      "ol.entries",
      told.slice(-LATEST).map((/** @type {{ text: string }} */ { text }) => h("li", withSigns(text))),
    ),
  ];
}

/** @param {Game} game */
export function plain(game) {
  const types = Object.keys(game.actions).filter((type) => hasOwnForm(game, type));
  const openers = types.filter((type) => OPENERS.includes(type)).map((type) => ({ type }));
  if (!openers.length) return tally;
  return {
    follower: tally.follower,
    forms: Object.fromEntries(types.map((type) => [type, formOf(game, { type })])),
    between: (/** @type {Scene} */ scene) => controls(scene, openers),
    during,
    spoken,
  };
}
