// The games' own controls. Each game is a kit:
//
//   follower      keeps its view up to date through queued actions (see ahead.js)
//   forms         one for each type of action, to enter it or correct it (see parts/forms.js)
//   between       (scene) the panel between hands
//   during        (scene) the panel for an open hand
//   laid?         (scene) the lists of cards that have been tapped and wait to be recorded together
//   testify?      (scene, playOver) asks for evidence; otherwise the hand is played over on its own panel
//   spoken?       (action, game) words for one of its own actions, while that is in the outbox
//   exhibit?      (audit) steps through an audited hand; otherwise its story is told

import { gameNamed } from "../data/session.js";
import { disclosure } from "../lib/controls.js";
import { t } from "../lib/language.js";
import { own } from "../views/parts.js";
import { abstrac } from "./abstrac/kit.js";
import { OPENERS, atTheDeal } from "./ahead.js";
import { faro } from "./banking/faro.js";
import { trenteEtQuarante } from "./banking/trente-et-quarante.js";
import { defined } from "./defined/kit.js";
import { panel } from "./panel.js";
import { ask, askWhich } from "./parts/forms.js";
import { scoresForm, throwInForm } from "./parts/outcomes.js";
import { story } from "./parts/stepping.js";
import { plain } from "./plain/kit.js";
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
  tally,
  trente_et_quarante: trenteEtQuarante,
};

/** The controls that were made for that game, if any were. */
export const kitNamed = (gameName) => own(KITS, gameName);

export const kitFor = (game) => kitNamed(game.name) ?? (game.form ? defined : plain(game));

export const panelFor = (ctx) => panel(ctx, kitFor(ctx.game));

function formFor(ctx, action) {
  const form = action.scores ? null : own(kitFor(ctx.game).forms, action.type);
  return form ?? { result: scoresForm, throw_in: throwInForm }[action.type];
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
  const scene = { ...heldScene(ctx, kitFor(ctx.game).follower, action), preview };
  return (scene.view ? ask : askWithSeating)(formFor(ctx, action), scene, action);
}

/** Resolves to the actions that should replace one of `hand.actions`, or null. */
export async function editAction(ctx, hand, { action }) {
  const opens = OPENERS.includes(action.type) && action === hand.actions[0]?.action;
  const scene = pastScene(ctx, opens ? { ...hand, players: atTheDeal(hand, ctx.game) } : hand);
  const edited = await (opens ? askWithSeating : ask)(formFor(ctx, action), scene, action);
  return edited && [edited];
}

/** Resolves to other scores for a finished hand, one for each side, or null. */
export async function otherScores(ctx, hand, title) {
  return (await ask({ ...scoresForm, title }, pastScene(ctx, hand), { scores: hand.scores }))?.scores ?? null;
}

/** Resolves to a list of the one action that was forgotten, or null. */
export async function newAction(ctx, hand) {
  const types = Object.keys(ctx.game.actions).filter((type) => !OPENERS.includes(type) && formFor(ctx, { type }));
  // One form may serve several types, as a sale's does an offer too.
  const options = types.map((type) => ({ value: type, label: formFor(ctx, { type }).title }));
  const type = await askWhich(t("What was forgotten?"), options.filter((one, place) => place === options.findIndex(({ label }) => label === one.label)));
  return type && editAction(ctx, hand, { action: { type } });
}

/** Resolves to a whole hand as one action, or null. `seating` is who sat, dealt and played, until it is changed. */
export async function newHand(ctx, { seated, ...seating }) {
  const { result } = kitFor(ctx.game).forms;
  const ways = {
    ...(result && { [t("By its result")]: [result, "result"] }),
    [t("By its scores")]: [scoresForm, "result"],
    [t("It was thrown in")]: [throwInForm, "throw_in"],
  };
  const [form, type] = ways[await askWhich(t("How did it go?"), Object.keys(ways))] ?? [];
  const scene = pastScene(ctx, { ...seating, actions: [] });
  return form && askWithSeating(form, { ...scene, ...reseated(scene, { seated }) }, { type, ...seating });
}

/** Resolves to the `actions` of an `evidence`, or null. */
export function enterEvidence(ctx, hand) {
  const kit = kitFor(ctx.game);
  const playOver = () => rehearse(ctx, hand, kit);
  return kit.testify?.(pastScene(ctx, hand), playOver) ?? playOver();
}

/** A game with no cards to record has no evidence either. */
export const takesEvidence = (gameName) => Boolean(gameNamed(gameName)?.actions.deal);

/** An element that steps through an audited hand, and looks after itself. */
export const exhibit = (gameName, audit) => kitNamed(gameName)?.exhibit?.(audit) ?? story(audit);
