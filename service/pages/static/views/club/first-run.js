import { postOnce } from "../../data/api.js";
import { enterClub } from "../../data/session.js";
import { button, select, textField } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { language, t } from "../../lib/language.js";
import { welcome } from "../frame.js";
import { phoneZone, zoneField } from "../money/seasons.js";
import { go } from "../parts.js";
import { restoreButton } from "./backups.js";

const USUAL = ["EUR", "GBP", "USD", "CHF", "CAD", "AUD"];

function currencies() {
  const names = new Intl.DisplayNames(language.locale, { type: "currency" });
  const codes = new Set([...USUAL, ...Intl.supportedValuesOf("currency")]);
  return [...codes].map((code) => ({ value: code, label: `${code} · ${names.of(code)}` }));
}

export function newClubForm() {
  const club = { name: "", currency: USUAL[0], time_zone: phoneZone() };
  const options = currencies();
  const post = postOnce();
  async function onsubmit() {
    await enterClub((await post("/clubs", club)).id);
    go("/new");
  }
  return () =>
    h(
      "form.stack",
      { onsubmit },
      h("h2", t("Start a club")),
      textField({
        label: t("Club name"),
        value: club.name,
        onchange: (name) => (club.name = name),
        placeholder: t("Friday tarot"),
        maxlength: 60,
        required: true,
      }),
      select({
        label: t("Currency"),
        hint: t("For tables played for money. It cannot be changed later."),
        options,
        value: club.currency,
        onchange: (currency) => (club.currency = currency),
      }),
      zoneField(club),
      button(t("Start the club"), null, { type: "submit", kind: "primary wide" }),
    );
}

export function firstRunPage() {
  const form = newClubForm();
  return () => welcome(t("A club keeps its own players, tables and ledger."), h(".stack", form(), restoreButton()));
}
