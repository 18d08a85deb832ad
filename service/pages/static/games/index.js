// The games' own controls. Each game is a kit:
//
//   follower      keeps its view up to date through queued actions (see ahead.js)
//   forms         one for each type of action, to enter it or correct it (see parts/forms.js)
//   between       (scene) the panel between hands
//   during        (scene) the panel for an open hand
//   laid?         (scene) the lists of cards that have been tapped and wait to be recorded together
//   testify?      (scene, playOver) asks for evidence; otherwise the hand is played over on its own panel
//   exhibit?      (audit) steps through an audited hand; otherwise its story is told

import { disclosure } from "../lib/controls.js";
import { words } from "../lib/format.js";
import { abstrac } from "./abstrac/kit.js";
import { OPENERS, atTheDeal } from "./ahead.js";
import { faro } from "./banking/faro.js";
import { trenteEtQuarante } from "./banking/trente-et-quarante.js";
import { panel } from "./panel.js";
import { ask, askWhich } from "./parts/forms.js";
import { scoresForm, throwInForm } from "./parts/outcomes.js";
import { story } from "./parts/stepping.js";
import { rehearse } from "./rehearsal.js";
import { heldScene, pastScene, reseated } from "./scene.js";
import { makesAHand, seatingFields, spokenSeating, withSeating } from "./seating.js";
import { speculation } from "./speculation/kit.js";
import { tally } from "./tally.js";
import { frenchTarot } from "./tarot/french.js";
import { overtrumps } from "./tarot/overtrumps.js";

const KITS = {
  abstrac,
  basset: faro,
  faro,
  french_tarot: frenchTarot,
  overtrumps,
  speculation,
  stuss: faro,
  trente_et_quarante: trenteEtQuarante,
};

export const kitFor = (gameName) => KITS[gameName] ?? tally;

export const panelFor = (gameName) => (ctx) => panel(ctx, kitFor(gameName));

function formFor(ctx, action) {
  const own = action.scores ? null : kitFor(ctx.game.name).forms[action.type];
  return own ?? { result: scoresForm, throw_in: throwInForm }[action.type];
}

/** The form of an action that opens a hand, which can also change who dealt and who played. */
function askWithSeating(form, scene, action) {
  const { ctx } = scene;
  const seated = [...new Set([...scene.seated, scene.dealer, ...scene.players])];
  let isNamed = Boolean(action.players);
  const reseat = (seating) => {
    Object.assign(scene, reseated(scene, seating));
    isNamed = true;
  };
  const fields = (draft) => [disclosure(spokenSeating(ctx, scene), seatingFields(ctx, seated, scene, reseat)), makesAHand(ctx, scene) && form.fields(draft, scene)];
  const ready = (draft) => makesAHand(ctx, scene) && (form.ready?.(draft, scene) ?? true);
  const finish = (draft) => {
    const finished = form.finish?.(draft, scene) ?? draft;
    return isNamed ? withSeating(ctx, finished, scene) : finished;
  };
  return ask({ ...form, fields, ready, finish }, scene, action);
}

export const hasForm = (ctx, action) => Boolean(formFor(ctx, action));

/** Resolves to the action that should be sent in place of a held one, or null. `preview` scores it. */
export function editHeld(ctx, action, preview) {
  const scene = { ...heldScene(ctx, kitFor(ctx.game.name).follower, action), preview };
  return (scene.view ? ask : askWithSeating)(formFor(ctx, action), scene, action);
}

/** Resolves to the actions that should replace one of `hand.actions`, or null. */
export async function editAction(ctx, hand, { action }) {
  const opens = OPENERS.includes(action.type) && action === hand.actions[0]?.action;
  const scene = pastScene(ctx, opens ? { ...hand, players: atTheDeal(hand, ctx.game) } : hand);
  const edited = await (opens ? askWithSeating : ask)(formFor(ctx, action), scene, action);
  return edited && [edited];
}

/** Resolves to a list of the one action that was forgotten, or null. */
export async function newAction(ctx, hand) {
  const types = Object.keys(ctx.game.actions).filter((type) => !OPENERS.includes(type) && formFor(ctx, { type }));
  const type = await askWhich("What was forgotten?", types.map((value) => ({ value, label: words(value) })));
  return type && editAction(ctx, hand, { action: { type } });
}

/** Resolves to a whole hand as one action, or null. `seating` is who sat, dealt and played, until it is changed. */
export async function newHand(ctx, { seated, ...seating }) {
  const own = kitFor(ctx.game.name).forms.result;
  const ways = {
    ...(own && { "By its result": [own, "result"] }),
    "By its scores": [scoresForm, "result"],
    "It was thrown in": [throwInForm, "throw_in"],
  };
  const [form, type] = ways[await askWhich("How did it go?", Object.keys(ways))] ?? [];
  const scene = pastScene(ctx, { ...seating, actions: [] });
  return form && askWithSeating(form, { ...scene, ...reseated(scene, { seated }) }, { type, ...seating });
}

/** Resolves to the `actions` of an `evidence`, or null. */
export function enterEvidence(ctx, hand) {
  const kit = kitFor(ctx.game.name);
  const playOver = () => rehearse(ctx, hand, kit);
  return kit.testify?.(pastScene(ctx, hand), playOver) ?? playOver();
}

/** A game with no cards to record has no evidence either. */
export const takesEvidence = (gameName) => kitFor(gameName) !== tally;

/** An element that steps through an audited hand, and looks after itself. */
export const exhibit = (gameName, audit) => kitFor(gameName).exhibit?.(audit) ?? story(audit);
