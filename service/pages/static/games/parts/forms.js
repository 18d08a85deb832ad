// A form edits one action in place, whether it is new or being corrected:
//
//   title, label?             of its sheet, and of its button
//   blank?(scene)             defaults
//   fields(action, scene)     the controls
//   ready?(action, scene)     whether it can be sent
//   finish?(action, scene)    the action as it is sent
//   previews?                 whether to show the score before it is saved

import { button, choice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { sheet } from "../../lib/sheet.js";
import { forecast, scorePreview } from "./preview.js";

/** The `value` and `onchange` of a control for one field. */
export const bind = (action, name) => ({ value: action[name], onchange: (value) => (action[name] = value) });

/** The same, for a choice that a second tap clears. */
export const bindOptional = (action, name) => ({
  value: action[name],
  onchange: (value) => (action[name] = value === action[name] ? null : value),
});

export const bindMany = (action, name) => ({ ...bind(action, name), value: action[name] ?? [], many: true });

export const given = (action, ...names) => names.every((name) => action[name] != null);

/** A row of equal buttons, one for each player. */
export const who = (label, names, binding) => h(".even", choice({ label, options: names, ...binding }));

/** A panel knows who is acting, so a form asks only when an action is being mended. */
export const actor = (action, scene, label = t("Player")) => (scene.past || scene.held) && who(label, scene.names, bind(action, "player"));

const started = (form, scene, action) => structuredClone({ ...form.blank?.(scene), ...action });

function finished(form, scene, action) {
  const fields = Object.entries(form.finish?.(action, scene) ?? action);
  return structuredClone(Object.fromEntries(fields.filter(([, value]) => value != null)));
}

function shown(form, scene, action, submit) {
  const ready = form.ready?.(action, scene) ?? true;
  const previews = form.previews && !scene.past;
  const outlook = previews && ready ? forecast(scene, action, finished(form, scene, action)) : null;
  const label = scene.past ? t("Use this") : (form.label ?? t("Record"));
  return h(
    "form.stack.game-form",
    { onsubmit: () => submit(finished(form, scene, action)) },
    form.fields(action, scene),
    h(
      ".game-submit.stack.tight",
      previews && scorePreview(scene, outlook),
      button(label, null, { type: "submit", kind: "primary wide", disabled: !ready || Boolean(outlook?.refusal) }),
    ),
    outlook?.working,
  );
}

/** The form on the panel itself. What is half entered stays in the scene's draft. */
export function inline(form, scene, action) {
  const draft = (scene.draft[action.type] ??= started(form, scene, action));
  if (action.type === "result") scene.draft.isBegun = JSON.stringify(draft) !== JSON.stringify(started(form, scene, action));
  return shown(form, scene, draft, async (entered) => (await scene.record(entered)) && delete scene.draft[action.type]);
}

/** The form in a sheet. Resolves to the action, or null. */
export function ask(form, scene, action) {
  const draft = started(form, scene, action);
  return sheet(form.title, (close) => shown(form, scene, draft, close));
}

export async function enter(form, scene, action) {
  const entered = await ask(form, scene, action);
  return entered && (await scene.record(entered)) && entered;
}

/** Resolves to the `value` of the option that is tapped, or null. */
export const askWhich = (title, options) =>
  sheet(title, (close) => h(".even", choice({ label: title, hideLabel: true, options, onchange: close })));

/** For an action with nothing to fill in. */
export const plainForm = (title, text) => ({ title, fields: () => h("p.muted", text) });
