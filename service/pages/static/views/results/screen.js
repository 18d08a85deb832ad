// The screen in the room. What it shows follows from the tournament and the address, so a reload loses nothing.

import { connection, get } from "../../data/api.js";
import { ANYTHING, onChange } from "../../data/feed.js";
import { load } from "../../data/loading.js";
import { enterClub, session } from "../../data/session.js";
import * as storage from "../../data/storage.js";
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { stage } from "../tournament/following.js";
import { progress } from "../tournament/round.js";
import { seatingSlides, standingsSlides } from "./slides.js";

/** @import { Tournament } from "../tournament/following.js" */

const SLIDE_SHOWN_FOR = 10_000;
const CONTROLS_SHOWN_FOR = 4000;
// So few that the room would like to know whom it is waiting for.
const LAST_TABLES = 4;
const VIEWS = { "": t("Automatic"), seating: t("Seating"), standings: t("Standings") };

/** @type {(id: string, view: string | undefined, signal: AbortSignal) => () => unknown} */
export function screenPage(id, view, signal) {
  const path = `/tournaments/${id}`;
  /** @type {Tournament | null} */
  let tournament = storage.readCopy("screen");
  if (tournament?.id !== id) tournament = null;
  const reading = load(async () => {
    /** @type {Tournament} */
    const read = await get(path);
    // The admin token may be sent a link to a tournament of any club.
    if (read.club_id !== session.club.id) await enterClub(read.club_id);
    storage.writeCopy("screen", read);
    tournament = read;
  });
  onChange(ANYTHING, reading.reload, signal);
  stayAwake(signal);

  let turn = 0;
  const turning = setInterval(() => {
    turn += 1;
    redraw();
  }, SLIDE_SHOWN_FOR);
  signal.addEventListener("abort", () => clearInterval(turning));

  let isTouched = false;
  let resting = 0;
  function touch() {
    if (!isTouched) redraw();
    isTouched = true;
    clearTimeout(resting);
    resting = setTimeout(() => {
      isTouched = false;
      redraw();
    }, CONTROLS_SHOWN_FOR);
  }
  touch();
  for (const type of ["mousemove", "click", "keydown"]) document.addEventListener(type, touch, { signal });

  return () => {
    const trouble = connection.offline
      ? t("Reconnecting: these may not be the latest scores.")
      : reading.error?.message;
    if (!tournament) return h("main.screen", h("header", controls(path, view)), h("p.lead", trouble));
    document.title = `${tournament.name} · Casekeeper`;
    const round = tournament.draws.at(-1);
    const isPlaying = round && tournament.status === "playing";
    // A hand takes long enough for everybody to have found their table.
    const isSeating = view ? view === "seating" : isPlaying && !round.tables.some((table) => table.hands);
    const isEnding =
      isPlaying && !isSeating && round.tables.filter((table) => table.playing).length <= LAST_TABLES;
    const slides = round && isSeating ? seatingSlides(round) : standingsSlides(tournament);
    const shown = turn % slides.length;
    const status = h("p", { role: "status", class: { trouble } }, trouble ?? (isEnding && progress(round)));
    return h(
      "main.screen",
      { class: { resting: !isTouched } },
      h(
        "header",
        h("h1", { tabindex: -1 }, tournament.name),
        isTouched ? controls(path, view) : status,
        h(
          "p.stage",
          stage(tournament),
          slides.length > 1 && [
            " · ",
            t("Page {page} of {pages}", { page: shown + 1, pages: slides.length }),
          ],
        ),
      ),
      slides[shown],
    );
  };
}

/** @type {(path: string, view?: string) => unknown} */
function controls(path, view = "") {
  const fill = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return h(
    "nav.controls",
    { "aria-label": t("Screen") },
    Object.entries(VIEWS).map(([name, label]) =>
      h(
        "a.button.small",
        { href: `#${path}/screen/${name}`, "aria-current": name === view ? "page" : null },
        label,
      ),
    ),
    document.fullscreenEnabled && h("button.button.small", { onclick: fill }, t("Full screen")),
    h("a.button.small", { href: `#${path}` }, t("Leave the screen")),
  );
}

/**
 * Where the browser allows it, which is on https and localhost. It lets go whenever the page is out of view.
 * @param {AbortSignal} signal
 */
function stayAwake(signal) {
  async function ask() {
    const lock = await navigator.wakeLock?.request().catch(() => null);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }
  ask();
  document.addEventListener("visibilitychange", () => document.hidden || ask(), { signal });
}
