// What the two tarot games' panels share. A `variant` has the rules and forms in which they differ.

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { enter, inline } from "../parts/forms.js";
import { auction, call } from "./auction.js";
import { testify } from "./evidence.js";
import { exhibit } from "./exhibit.js";
import { tarotFollower } from "./follower.js";
import { sharedForms } from "./forms.js";
import { play } from "./play.js";

const PHASES = { auction, call, play };

export function tarotKit(rules) {
  const forms = { ...sharedForms(rules), ...rules.forms };
  const variant = { ...rules, forms };

  const between = (scene) => [
    !scene.rehearsal && inline(forms.result, scene, { type: "result" }),
    h(
      ".pair",
      button(t("Card by card"), () => scene.record({ type: "deal" }), { icon: "cards", kind: "small" }),
      button(t("Known deal"), () => enter(forms.deal, scene, { type: "deal" }), { kind: "small" }),
    ),
  ];

  const during = (scene) => [
    PHASES[scene.view.phase](scene, variant),
    scene.canRecord && !scene.rehearsal && button(t("Finish by the result"), () => enter(forms.result, scene, { type: "result" }), { kind: "small" }),
  ];

  return { follower: tarotFollower(variant), forms, between, during, exhibit, testify: (scene, playOver) => testify(scene, variant, playOver) };
}
