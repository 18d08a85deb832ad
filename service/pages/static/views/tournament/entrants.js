// Who is here: late arrivals and early leavers.

import { refreshClub } from "../../data/session.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { formSheet } from "../../lib/sheet.js";
import { toast } from "../../lib/toast.js";
import { columns, item, list, panel, panelWith } from "../parts.js";
import { seating } from "../seating.js";
import { entrants, isOn, isOrganiser } from "./following.js";

/** @import { Evening } from "./following.js" */

export const PAIRING = t("Tap partners one after the other: 1 plays with 2, 3 with 4, and so on.");

/** @type {(evening: Evening) => () => unknown} */
export const entrantsPage = (evening) => () => {
  const tournament = evening.value;
  const mayChange = isOrganiser() && isOn(tournament);
  /** @param {string[]} players */
  function here(players) {
    const names = listed(players);
    const leave = () =>
      evening
        .send("departures", { players })
        .then(() => toast(t("Out of the draws to come: {names}.", { names })));
    const label = { kind: "small", "aria-label": t("Leaves: {names}", { names }), key: names };
    return item({ title: names, after: mayChange && button(t("Leaves"), leave, label) });
  }
  /** @param {string} name */
  function gone(name) {
    // A pair may come back with another partner.
    const back = () =>
      tournament.pairs ? arrive(evening, [name]) : evening.send("arrivals", { players: [name] });
    const label = { kind: "small", "aria-label": t("Is back: {name}", { name }), key: name };
    return item({ title: name, after: mayChange && button(t("Is back"), back, label) });
  }
  const byName = entrants(tournament).sort(([one], [other]) => one.localeCompare(other));
  return columns(
    panelWith(
      t("Here"),
      mayChange &&
        button(t("Somebody arrives"), () => arrive(evening, []), { kind: "quiet small", icon: "plus" }),
      h("p.hint", tn("{count} player", "{count} players", tournament.present.length)),
      list(byName.map(here)),
    ),
    tournament.left.length > 0 &&
      panel(t("Have left"), h("p.hint", t("What they scored stands.")), list(tournament.left.map(gone))),
  );
};

/** @type {(evening: Evening, players: string[]) => unknown} */
function arrive(evening, players) {
  const picker = seating(players, evening.value.present);
  refreshClub();
  return formSheet(t("Somebody arrives"), {
    fields: () => [
      picker.view(),
      h("p.hint", evening.value.pairs ? PAIRING : t("They play from the next draw.")),
    ],
    label: t("Enter them"),
    async submit() {
      await picker.ready();
      if (!players.length) throw new Error(t("Choose who has come."));
      await evening.send("arrivals", { players });
    },
  });
}
