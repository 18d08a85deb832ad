// The tally: a score for each player.

import { notice } from "../lib/controls.js";
import { t } from "../lib/language.js";
import { inline } from "./parts/forms.js";
import { scoresForm } from "./parts/outcomes.js";

export const tally = {
  byScores: true,
  follower: { begin: () => ({}), advance() {} },
  forms: {},
  between: scores,
  during: (scene) => (scene.canRecord ? scores(scene) : notice(null, t("A hand is in play."))),
};

function scores(scene) {
  return inline(scoresForm, scene, { type: "result" });
}
