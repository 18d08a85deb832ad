// Who is here: late arrivals and early leavers.

import { refreshClub } from "../../data/session.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed, plural } from "../../lib/format.js";
import { formSheet } from "../../lib/sheet.js";
import { toast } from "../../lib/toast.js";
import { columns, item, list, panel, panelWith } from "../parts.js";
import { seating } from "../seating.js";
import { entrants, isOn, isOrganiser } from "./following.js";

/** @import { Evening } from "./following.js" */

export const PAIRING = "Tap partners one after the other: 1 plays with 2, 3 with 4, and so on.";

/** @type {(evening: Evening) => () => unknown} */
export const entrantsPage = (evening) => () => {
  const tournament = evening.value;
  const mayChange = isOrganiser() && isOn(tournament);
  /** @param {string[]} players */
  function here(players) {
    const names = listed(players);
    const leave = () =>
      evening.send("departures", { players }).then(() => toast(`Out of the draws to come: ${names}.`));
    const label = { kind: "small", "aria-label": `Leaves: ${names}`, key: names };
    return item({ title: names, after: mayChange && button("Leaves", leave, label) });
  }
  /** @param {string} name */
  function gone(name) {
    // A pair may come back with another partner.
    const back = () =>
      tournament.pairs ? arrive(evening, [name]) : evening.send("arrivals", { players: [name] });
    const label = { kind: "small", "aria-label": `Is back: ${name}`, key: name };
    return item({ title: name, after: mayChange && button("Is back", back, label) });
  }
  const byName = entrants(tournament).sort(([one], [other]) => one.localeCompare(other));
  return columns(
    panelWith(
      "Here",
      mayChange &&
        button("Somebody arrives", () => arrive(evening, []), { kind: "quiet small", icon: "plus" }),
      h("p.hint", plural(tournament.present.length, "player")),
      list(byName.map(here)),
    ),
    tournament.left.length > 0 &&
      panel("Left", h("p.hint", "What they scored stands."), list(tournament.left.map(gone))),
  );
};

/** @type {(evening: Evening, players: string[]) => unknown} */
function arrive(evening, players) {
  const picker = seating(players, evening.value.present);
  refreshClub();
  return formSheet("Somebody arrives", {
    fields: () => [
      picker.view(),
      h("p.hint", evening.value.pairs ? PAIRING : "They play from the next draw."),
    ],
    label: "Enter them",
    async submit() {
      await picker.ready();
      if (!players.length) throw new Error("Choose who has come.");
      await evening.send("arrivals", { players });
    },
  });
}
