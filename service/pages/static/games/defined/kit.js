// A game that is a definition: each hand is one result, on a form that follows from the definition's fields.

import { disclosure } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { own } from "../../views/parts.js";
import { inline } from "../parts/forms.js";
import { control } from "./controls.js";
import { playing, questions, spokenAnswer } from "./questions.js";

/**
 * @typedef {import("./questions.js").Action} Action
 * @typedef {import("./questions.js").Question} Question
 * @typedef {import("./questions.js").Scene} Scene
 */

const resultForm = {
  title: t("The hand's result"),
  label: t("Save result"),
  previews: true,

  /** @type {(draft: Action, scene: Scene) => unknown} */
  fields(draft, scene) {
    const shown = (/** @type {Question} */ { field, answer }) =>
      control(field, {
        names: playing(scene),
        entered: own(draft, field.name),
        answer,
        onchange: (value) => {
          draft[field.name] = value;
        },
      });
    const all = questions(draft, scene);
    const optional = all.filter(({ field }) => !field.required);
    if (optional.length === all.length) return all.map(shown);
    return [
      all.filter(({ field }) => field.required).map(shown),
      optional.length > 0 && disclosure(summary(optional), optional.map(shown)),
    ];
  },

  /** @type {(draft: Action, scene: Scene) => boolean} */
  ready: (draft, scene) => questions(draft, scene).every(({ isSound }) => isSound),

  /** @type {(draft: Action, scene: Scene) => Action} */
  finish: (draft, scene) => ({
    ...draft,
    ...Object.fromEntries(scene.ctx.game.form.fields.map(({ name }) => [name, null])),
    ...Object.fromEntries(questions(draft, scene).map(({ field, answer }) => [field.name, answer])),
  }),
};

/**
 * What is folded away is named, and nothing that scores is out of sight.
 * @type {(optional: Question[]) => unknown}
 */
function summary(optional) {
  const given = optional.filter(({ field, answer }) => answer !== null && answer !== field.default);
  return given.length
    ? h("span", given.map(({ field, answer }) => spokenAnswer(field, answer)).join(" · "))
    : h("span.muted", t("Add: {details}", { details: optional.map(({ field }) => field.label).join(" · ") }));
}

export const defined = {
  follower: { begin: () => ({}), advance() {} },
  forms: { result: resultForm },
  between: (/** @type {Scene} */ scene, label = resultForm.label) =>
    inline({ ...resultForm, label }, scene, { type: "result" }),

  /** @type {(action: Action, game: Scene["ctx"]["game"]) => string} */
  spoken: (action, { form }) =>
    form.fields
      .filter(({ name }) => own(action, name) != null)
      .map((field) => spokenAnswer(field, action[field.name]))
      .join(t("; ")) || t("A hand's result"),
};
