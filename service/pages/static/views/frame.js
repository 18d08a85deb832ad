// What surrounds every page: the masthead, and the tabs, which lie at the foot of a phone.

import { connection } from "../data/api.js";
import { session } from "../data/session.js";
import { h } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { awaitingRuling, disputesNotice } from "./audit/reminders.js";
import { alarms } from "./checking/receipts.js";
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
      path === "audit" && disputes > 0 && h("span.count", { role: "img", "aria-label": plural(disputes, "disputed hand") }, disputes),
    );
  return [
    h(
      "header.masthead",
      h(
        ".bar",
        before,
        h(".grow", h("h1.clip", { tabindex: -1 }, title), subtitle && h("p.clip", subtitle)),
        h("nav.tabs", { "aria-label": "Sections" }, tabs.map(tab)),
        after,
      ),
    ),
    below,
    h("main.stack", { key: location.hash }, alarms(), content),
  ];
}

export const logo = () => h("img.logo", { src: new URL("../icon.svg", import.meta.url), alt: "" });

const CLUB_TABS = [
  ["", "Tables", "cards", "new", "tournaments", "new-tournament"],
  ["settle", "Settle", "coins", "statements"],
  ["stats", "Statistics", "chart", "players"],
  ["audit", "Audit", "scales"],
  ["club", "Club", "people", "import", "new-club"],
];

/** A player's link opens on their own page, and the tables move along. */
function tabsFor(me) {
  const [[, ...tables], ...others] = CLUB_TABS;
  return me.player_id ? [["", "Me", "person", "receipts"], ["tables", ...tables], ...others] : CLUB_TABS;
}

export const clubFrame = (section, view) => () => {
  const { me, club } = session;
  const role = me.admin ? "admin" : me.role;
  const subtitle = connection.offline
    ? "Server out of reach"
    : `Signed in as ${me.player ? `${me.player}, ` : ""}${role}`;
  return frame({ title: club.name, subtitle, before: logo(), base: "", tabs: tabsFor(me), section }, ["", "tables"].includes(section) && disputesNotice(), view());
};

/** For whoever has no club to show yet. */
export const welcome = (lead, ...content) =>
  h(
    "main.welcome",
    h("header", logo(), h("h1", { tabindex: -1 }, "Casekeeper"), h("p", lead)),
    h(".panel", content),
  );
