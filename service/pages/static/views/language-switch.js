import { switchTo } from "../lib/choosing-a-language.js";
import { choice } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/language.js";

/** Each language is in its own words, so that it can be found by somebody who cannot read the page. */
export const languageSwitch = () =>
  choice({
    label: t("Language"),
    options: Object.entries(language.names).map(([code, name]) => ({
      value: code,
      label: h("span", { lang: code }, name),
    })),
    value: language.code,
    onchange: switchTo,
    hideLabel: true,
  });
