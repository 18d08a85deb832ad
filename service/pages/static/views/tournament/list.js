// The club's tournaments: all of them, and the latest beside its tables.

import { get } from "../../data/api.js";
import { ANYTHING, onChange } from "../../data/feed.js";
import { load } from "../../data/loading.js";
import { clubPath, may } from "../../data/session.js";
import { badge, button, link } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day, listed } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { empty, loaded } from "../parts.js";
import { publicLinksPanel } from "../results/public-link.js";
import { stage } from "./following.js";

/** @import { Tournament } from "./following.js" */

const AT_A_TIME = 12;
const LATEST = 2;

/** @type {(limit: number, cursor?: string) => Promise<{ items: Tournament[], cursor: string | null }>} */
const page = (limit, cursor) => get(clubPath("/tournaments"), { limit, cursor });

/** @type {(address: { signal: AbortSignal }) => () => unknown} */
export function tournamentsPage({ signal }) {
  const all = load(() => page(AT_A_TIME));
  const published = publicLinksPanel();
  // Only the first page: whoever has gone further back is not waiting for news.
  onChange(ANYTHING, () => !(all.value?.items.length > AT_A_TIME) && all.reload(), signal);
  async function more() {
    const next = await page(AT_A_TIME, all.value.cursor);
    all.value = { ...next, items: [...all.value.items, ...next.items] };
  }
  /** @param {Awaited<ReturnType<typeof page>>} found */
  const listing = ({ items, cursor }) => [
    items.length
      ? h(".tiles", items.map(tile))
      : empty(t("No tournaments yet. A tournament is an evening of rounds at several tables.")),
    cursor && button(t("Show earlier tournaments"), more, { kind: "quiet" }),
  ];
  return () => [
    h(
      ".page-head",
      h("h2", t("Tournaments")),
      h(
        ".row",
        link(t("Championship"), "#/championship"),
        may("recorder") && link(t("New tournament"), "#/new-tournament", { kind: "primary", icon: "plus" }),
      ),
    ),
    loaded(all, listing),
    published(),
  ];
}

/**
 * For the list of tables, which leaves out a tournament's.
 * @type {(signal: AbortSignal) => () => unknown}
 */
export function latestTournaments(signal) {
  const latest = load(() => page(LATEST));
  onChange(ANYTHING, latest.reload, signal);
  return () =>
    latest.value?.items.length > 0 && [
      h(
        ".page-head",
        h("h2", t("Tournaments")),
        link(t("All tournaments"), "#/tournaments", { kind: "small" }),
      ),
      h(".tiles", latest.value.items.map(tile)),
    ];
}

/** @param {Tournament} tournament */
function tile(tournament) {
  const { id, name, label, status, played_at, players, leaders } = tournament;
  const ahead = listed(leaders);
  const headcount = tn("{count} player", "{count} players", players);
  return h(
    "a.tile.panel",
    { href: `#/tournaments/${id}${status === "finished" ? "/standings" : ""}`, key: id },
    h(".tile-head", h("h3.clip", name), badge(stage(tournament), status === "playing" ? "good" : null)),
    h("p.hint", `${label} · ${day(played_at)} · ${headcount}`),
    ahead &&
      leaders.length < players &&
      h(
        "p.verdict",
        status === "finished"
          ? t("Won by {names}", { names: ahead })
          : t("In the lead: {names}", { names: ahead }),
      ),
  );
}
