// Choosing among built-in and saved house rules, and saving more.

import { del, items, post } from "../data/api.js";
import { load } from "../data/loading.js";
import { clubPath, may } from "../data/session.js";
import { button, choice, textField } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { confirmed, formSheet } from "../lib/sheet.js";
import { completed, differences, labelOf, withRuleTitles } from "./rules-form.js";

export function presets() {
  const saved = load(() => items(clubPath("/presets")));
  const all = (game) => [
    ...(saved.value ?? []).filter((preset) => preset.game === game.name),
    { name: t("Standard"), rules: {} },
    ...Object.entries(game.presets).map(([name, rules]) => ({ name: labelOf(name), rules })),
  ];
  const inForce = (game, rules) =>
    all(game).find((preset) => !Object.keys(differences(rules, completed(game, preset.rules))).length);

  function save(game, rules) {
    let name = "";
    const hint = t("Saving under a name that is in use replaces it.");
    return formSheet(t("Save these rules"), {
      fields: () =>
        textField({
          label: t("Name"),
          hint,
          value: name,
          onchange: (text) => (name = text),
          required: true,
          autofocus: true,
        }),
      submit: () =>
        post(clubPath("/presets"), { name, game: game.name, rules }).then(saved.reload, (error) => {
          throw new Error(withRuleTitles(game, error));
        }),
    });
  }

  const forget = ({ id, name }) =>
    confirmed(t("Forget {name}?", { name }), t("Tables that opened with these rules keep them."), t("Forget"), () =>
      del(clubPath(`/presets/${id}`)).then(saved.reload),
    );

  return {
    nameOf: (game, rules) => inForce(game, rules)?.name ?? t("Changed"),
    picker(game, rules) {
      const options = all(game).map(({ name }, place) => ({ value: place, label: name }));
      const value = all(game).findIndex(({ name }) => name === inForce(game, rules)?.name);
      const onchange = (place) => Object.assign(rules, completed(game, all(game)[place].rules));
      return options.length > 1 && choice({ label: t("Preset"), options, value, onchange });
    },
    keeper(game, rules) {
      const preset = inForce(game, rules);
      if (!may("recorder") || (preset && !preset.id)) return null;
      const [label, onclick] = preset
        ? [t("Forget this preset"), () => forget(preset)]
        : [t("Save as a preset"), () => save(game, rules)];
      return h("div", button(label, onclick, { kind: "small" }));
    },
  };
}
