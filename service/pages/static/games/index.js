// The games' own controls. Each game is a kit:
//
//   follower      keeps its view up to date through queued actions (see ahead.js)
//   forms         one for each type of action, to enter it or correct it (see parts/forms.js)
//   between       (scene) the panel between hands
//   during        (scene) the panel for an open hand
//   testify?      (scene, playOver) asks for evidence; otherwise the hand is played over on its own panel
//   exhibit?      (audit) steps through an audited hand; otherwise its story is told

import { words } from "../lib/format.js";
import { abstrac } from "./abstrac/kit.js";
import { faro } from "./banking/faro.js";
import { trenteEtQuarante } from "./banking/trente-et-quarante.js";
import { panel } from "./panel.js";
import { ask, askWhich } from "./parts/forms.js";
import { scoresForm, throwInForm } from "./parts/outcomes.js";
import { story } from "./parts/stepping.js";
import { rehearse } from "./rehearsal.js";
import { pastScene } from "./scene.js";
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

/** Resolves to the actions that should replace one of `hand.actions`, or null. */
export async function editAction(ctx, hand, { action }) {
  const edited = await ask(formFor(ctx, action), pastScene(ctx, hand), action);
  return edited && [edited];
}

/** Resolves to a list of the one action that was forgotten, or null. */
export async function newAction(ctx, hand) {
  const types = [...Object.keys(ctx.game.actions), "throw_in"].filter((type) => formFor(ctx, { type }));
  const type = await askWhich("What was forgotten?", types.map((value) => ({ value, label: words(value) })));
  return type && editAction(ctx, hand, { action: { type } });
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
