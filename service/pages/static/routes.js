// Which page an address shows. A page is a function that sets up its state and returns its view.

import { session } from "./data/session.js";
import { t } from "./lib/language.js";
import { clubAuditPage } from "./views/audit/club.js";
import { tableAuditPage } from "./views/audit/table.js";
import { myPage } from "./views/checking/me.js";
import { receiptsPage } from "./views/checking/receipts.js";
import { chipsPage, firstPage } from "./views/chips/page.js";
import { clubPage, newClubPage } from "./views/club/club.js";
import { firstRunPage } from "./views/club/first-run.js";
import { importPage } from "./views/club/import.js";
import { newTablePage } from "./views/club/new-table.js";
import { tablesPage } from "./views/club/tables.js";
import { clubFrame } from "./views/frame.js";
import { gamesPage, newGamePage } from "./views/games/list.js";
import { memberLinksPage } from "./views/links/members.js";
import { settleClubPage } from "./views/money/club.js";
import { statementPage } from "./views/money/statement.js";
import { settleTablePage } from "./views/money/table.js";
import { empty, own } from "./views/parts.js";
import { championshipPage } from "./views/results/championship.js";
import { printChampionshipPage } from "./views/results/paper.js";
import { clubStatsPage } from "./views/stats/club.js";
import { playerStatsPage } from "./views/stats/player.js";
import { actionsPage } from "./views/table/actions.js";
import { tableFrame } from "./views/table/frame.js";
import { handPage } from "./views/table/hand.js";
import { managePage } from "./views/table/manage.js";
import { scoresPage } from "./views/table/scores.js";
import { atTable } from "./views/table/sitting.js";
import { whatIfPage } from "./views/table/what-if.js";
import { tournamentsPage } from "./views/tournament/list.js";
import { newTournamentPage } from "./views/tournament/new.js";
import { tournamentPage } from "./views/tournament/page.js";

// #/SECTION/ID
const CLUB_PAGES = {
  "": (page) => (session.me.player_id ? myPage : tablesPage)(page),
  tables: tablesPage,
  receipts: receiptsPage,
  new: newTablePage,
  tournaments: tournamentsPage,
  championship: championshipPage,
  "print-championship": printChampionshipPage,
  "new-tournament": newTournamentPage,
  settle: settleClubPage,
  statements: statementPage,
  stats: clubStatsPage,
  players: playerStatsPage,
  audit: clubAuditPage,
  club: clubPage,
  games: gamesPage,
  "new-game": newGamePage,
  import: importPage,
  links: memberLinksPage,
  "new-club": newClubPage,
};

// #/tables/ID/PART/ITEM
const TABLE_PAGES = {
  "": firstPage,
  chips: chipsPage,
  scores: scoresPage,
  hands: handPage,
  settle: settleTablePage,
  audit: tableAuditPage,
  manage: managePage,
  actions: actionsPage,
  "what-if": whatIfPage,
};

const lost = () => () => empty(t("There is no such page."));

let shown = {};
let sitting = null;

export function currentPage() {
  const address = `${session.me.token_id} ${session.me.player_id} ${session.club?.id} ${location.hash}`;
  if (shown.address !== address) {
    shown.leaving?.abort();
    const leaving = new AbortController();
    shown = { address, leaving, view: open(leaving.signal) };
  }
  return shown.view();
}

/** Nothing goes on asking for a page whose reader has gone. */
export function leavePage() {
  shown.leaving?.abort();
  sitting?.stop();
  [shown, sitting] = [{}, null];
}

function open(signal) {
  // Parts of an address end up in the API's paths, so they hold nothing but plain words.
  const [section, id, part = "", item] = location.hash
    .slice(2)
    .split("?")[0]
    .replace(/[^\w/-]/g, "")
    .split("/");
  const table = (section === "tables" && id) || null;
  // It outlives a page, so that half-entered input survives a look at the scores.
  if (sitting?.id !== table || sitting.token !== session.me.token_id) {
    sitting?.stop();
    sitting = table && atTable(table);
  }
  if (!session.club) return firstRunPage();
  if (table) return tableFrame(sitting, part, () => (own(TABLE_PAGES, part) ?? lost)(sitting, item, signal));
  if (section === "tournaments" && id) return tournamentPage(id, part, item, signal);
  return clubFrame(section, (own(CLUB_PAGES, section) ?? lost)({ id, signal }));
}
