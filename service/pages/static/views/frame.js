// What surrounds every page: the masthead, and the tabs, which lie at the foot of a phone.

import { connection } from "../data/api.js";
import { session } from "../data/session.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t, tn } from "../lib/language.js";
import { awaitingRuling, disputesNotice } from "./audit/reminders.js";
import { alarms } from "./checking/receipts.js";
import { languageSwitch } from "./language-switch.js";
import { bearer } from "./links/words.js";
import { inPeriod } from "./period.js";

/** `tabs` are [path, label, icon, ...other sections that belong to it]. */
export function frame({ title, subtitle, before, after, below, base, tabs, section }, ...content) {
  document.title = `${title} · Casekeeper`;
  const disputes = awaitingRuling(base.split("/")[2]);
  const tab = ([path, label, picture, ...others]) =>
    h(
      "a",
      { href: inPeriod(`#${base}/${path}`), "aria-current": [path, ...others].includes(section) ? "page" : null },
      icon(picture),
      label,
      path === "audit" && disputes > 0 && h("span.count", { role: "img", "aria-label": tn("{count} disputed hand", "{count} disputed hands", disputes) }, disputes),
    );
  return [
    h(
      "header.masthead",
      h(
        ".bar",
        before,
        h(".grow", h("h1.clip", { tabindex: -1 }, title), subtitle && h("p.clip", subtitle)),
        h("nav.tabs", { "aria-label": t("Sections") }, tabs.map(tab)),
        after,
      ),
    ),
    below,
    h("main.stack", { key: location.hash }, alarms(), content),
  ];
}

export const logo = () => h("img.logo", { src: new URL("../icon.svg", import.meta.url), alt: "" });

const CLUB_TABS = [
  ["", t("Tables"), "cards", "new", "tournaments", "new-tournament"],
  ["settle", t("Settle"), "coins", "statements"],
  ["stats", t("Statistics"), "chart", "players"],
  ["audit", t("Audit"), "scales"],
  ["club", t("Club"), "people", "import", "new-club"],
];

/** A player's link opens on their own page, and the tables move along. */
function tabsFor(me) {
  const [[, ...tables], ...others] = CLUB_TABS;
  return me.player_id ? [["", t("Me"), "person", "receipts"], ["tables", ...tables], ...others] : CLUB_TABS;
}

export const clubFrame = (section, view) => () => {
  const { me, club } = session;
  const subtitle = connection.offline
    ? t("Server out of reach")
    : t("Signed in as {who}", { who: bearer(me) });
  return frame({ title: club.name, subtitle, before: logo(), base: "", tabs: tabsFor(me), section }, ["", "tables"].includes(section) && disputesNotice(), view());
};

/** For whoever has no club to show yet. */
export const welcome = (lead, ...content) =>
  h(
    "main.welcome",
    h("header", logo(), h("h1", { tabindex: -1 }, "Casekeeper"), h("p", lead)),
    h(".panel", content),
    languageSwitch(),
  );
