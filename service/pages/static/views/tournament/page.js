// What surrounds a tournament's pages.

import { enterClub, session } from "../../data/session.js";
import { button, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/language.js";
import { frame } from "../frame.js";
import { empty, own, waiting } from "../parts.js";
import { printEveningPage } from "../results/paper.js";
import { screenPage } from "../results/screen.js";
import { shareButton, shareEvening } from "../results/share.js";
import { entrantsPage } from "./entrants.js";
import { followTournament, isOrganiser, stage } from "./following.js";
import { pursePage } from "./purse.js";
import { roundPage } from "./round.js";
import { standingsPage } from "./standings.js";
import { termsPage } from "./terms.js";

// #/tournaments/ID/PART/ITEM
const PAGES = {
  "": roundPage,
  rounds: roundPage,
  standings: standingsPage,
  players: entrantsPage,
  money: pursePage,
  terms: termsPage,
  print: printEveningPage,
};

const TABS = [
  ["", t("Round"), "cards", "rounds"],
  ["standings", t("Standings"), "chart"],
  ["players", t("Players"), "people"],
  ["money", t("Money"), "coins"],
  ["terms", t("Evening"), "more"],
];
const SCORERS_TABS = TABS.slice(0, 2);

/** @type {(id: string, section: string, item: string | undefined, signal: AbortSignal) => () => unknown} */
export function tournamentPage(id, section, item, signal) {
  if (section === "screen") return screenPage(id, item, signal);
  const evening = followTournament(id, signal);
  /** @type {(() => unknown) | undefined} */
  let view;
  return () => {
    const { value: tournament, error } = evening;
    const table = session.me.table_id;
    const up = table
      ? { href: `#/tables/${table}`, "aria-label": t("Your table") }
      : { href: "#/", "aria-label": t("All tables") };
    const before = h("a.button.quiet.round", up, icon("back"));
    const around = {
      title: t("Tournament"),
      before,
      after: !table && shareButton(() => shareEvening(id)),
      base: evening.path,
      tabs: table ? SCORERS_TABS : TABS,
      section,
    };
    const failure = error && notice("bad", error.message);
    if (!tournament) return frame(around, failure ?? waiting());
    // The admin token may be sent a link to a tournament of any club.
    if (!view && tournament.club_id !== session.club.id) enterClub(tournament.club_id);
    view ??= own(PAGES, section)?.(evening, item, signal) ?? (() => empty(t("There is no such page.")));
    return frame(
      { ...around, title: tournament.name, subtitle: `${tournament.label} · ${stage(tournament)}` },
      failure,
      tournament.status === "cancelled" &&
        notice(
          "warn",
          h("p", t("This tournament has been cancelled.")),
          isOrganiser() &&
            h(
              "div",
              button(t("Bring the tournament back"), () => evening.send("reopening"), { kind: "small" }),
            ),
        ),
      h(".stack", { class: { "low-wins": tournament.low_wins && section !== "money" } }, view?.()),
    );
  };
}
