// Who is signed in, and at which club. A copy lets the app start with no connection.
//
// Signing out leaves `me` and `club` as they were, for the sake of whatever is still under way. `connection.token`
// says whether anybody is signed in, and `ready` whether the session is theirs yet.

import { redraw } from "../lib/dom.js";
import { clock } from "../lib/format.js";
import { t } from "../lib/language.js";
import { OutOfReach, connection, get, items } from "./api.js";
import * as keyring from "./keyring.js";
import * as storage from "./storage.js";

const { ROLES } = keyring;
export const REVOKED = t("Your link no longer works. Ask the club's owner for a new one.");

export const session = { me: null, clubs: [], club: null, games: [], players: [], seasons: [] };

/** `failure` is why nobody is signed in. `events` tells of "entered", and of "fallen back" to another link. */
export const signing = { ready: false, failure: null, events: new EventTarget() };

/** A scorer's link stands in at its own table, if the phone's own cannot record there. */
const standIn = (table) => (session.me?.role === "viewer" || session.me?.table_id ? keyring.scorerAt(table) : null);

const tableShown = () => /^#\/tables\/(\w+)/.exec(location.hash)?.[1];

export const may = (role) => ROLES.indexOf((standIn(tableShown()) ?? session).me?.role) >= ROLES.indexOf(role);
export const clubPath = (rest = "") => `/clubs/${session.club.id}${rest}`;
export const gameNamed = (name) => session.games.find((game) => game.name === name);
export const playerNames = () => session.players.map((player) => player.name);

clock.zone = () => session.club?.time_zone;

connection.tokenFor = (path) =>
  standIn(/^\/tables\/(\w+)($|\?|\/(actions|preview|hands))/.exec(path)?.[1])?.token ?? connection.token;

connection.onUnauthorized = (token) => {
  const lost = keyring.links().find((link) => link.token === token);
  if (lost) keyring.drop(token);
  redraw();
  if (!token || token !== connection.token) return;
  const next = keyring.bestFor(lost?.me.club_id) ?? keyring.links()[0];
  if (!next) return signOut(REVOKED);
  signIn(next.token).then(() => {
    if (connection.token === next.token) signing.events.dispatchEvent(new Event("fallen back"));
  });
};

/** Uses this link from now on, whatever others the phone holds. Only the admin token has a `club` to choose. */
export async function signIn(token, club = storage.read("club")) {
  const isAsBefore = token === storage.read("token");
  const copy = isAsBefore && storage.readCopy("session");
  Object.assign(session, copy);
  Object.assign(signing, { ready: Boolean(copy), failure: null });
  connection.token = token;
  redraw();
  try {
    const [me, clubs, games] = await Promise.all([get("/me"), items("/clubs"), get("/games")]);
    if (token !== connection.token) return;
    // What one token was shown is not for the next.
    if (!isAsBefore) storage.dropCopies();
    storage.write("token", token);
    keyring.hold({ token, me, club: me.admin ? undefined : clubs[0].name });
    await enter(clubs.find(({ id }) => id === club) ?? clubs[0], { me, clubs, games: games.items });
    signing.events.dispatchEvent(new Event("entered"));
  } catch (error) {
    if (token !== connection.token || (error instanceof OutOfReach && copy)) return;
    const before = keyring.links().find((link) => link.token === storage.read("token"));
    if (!before || before.token === token) return leave(error.message);
    await signIn(before.token);
    throw error;
  }
}

/** Forgets every link. Unsent actions are kept, and go out after the next sign-in. */
export function signOut(failure = null) {
  storage.remove("token");
  storage.dropCopies();
  keyring.dropAll();
  leave(failure);
}

function leave(failure) {
  connection.token = null;
  Object.assign(signing, { ready: false, failure });
  redraw();
}

/** Reads the club and its players afresh. Only the admin token has others to choose from. */
export async function enterClub(id = session.club.id, isWanted = () => true) {
  // The link's own player may have been renamed or merged.
  const { token } = connection;
  const [me, clubs] = await Promise.all([get("/me"), items("/clubs")]);
  if (token !== connection.token) return;
  await enter(
    clubs.find((club) => club.id === id),
    { me, clubs },
    isWanted,
  );
}

/** Others may have added players. With no connection, those already known will do. */
export function refreshClub() {
  const { id } = session.club;
  // The admin may choose another club meanwhile.
  return enterClub(id, () => session.club.id === id).catch(() => {});
}

async function enter(club = null, more, isWanted = () => true) {
  const { token } = connection;
  const read = (name) => (club ? items(`/clubs/${club.id}/${name}`) : []);
  const [players, seasons] = await Promise.all(["players", "seasons"].map(read));
  if (token !== connection.token || !isWanted()) return;
  players.sort((one, other) => one.name.localeCompare(other.name));
  Object.assign(session, more, { club, players, seasons });
  signing.ready = true;
  storage.write("club", club?.id ?? null);
  storage.writeCopy("session", session);
  redraw();
}

/** Whether the lock keeps this phone from recording anything on that day. */
export const isLockedOut = (date) => !may("owner") && date <= (session.club.locked_through ?? "");
