// Who is signed in, and at which club. A copy lets the app start with no connection.

import { redraw } from "../lib/dom.js";
import { clock } from "../lib/format.js";
import { OutOfReach, connection, get, items } from "./api.js";
import * as storage from "./storage.js";

const NOBODY = { me: null, clubs: [], club: null, games: [], players: [], seasons: [] };
const ROLES = ["viewer", "recorder", "owner"];

export const session = { ...NOBODY, failure: null };

export const may = (role) => ROLES.indexOf(session.me?.role) >= ROLES.indexOf(role);
export const clubPath = (rest = "") => `/clubs/${session.club.id}${rest}`;
export const gameNamed = (name) => session.games.find((game) => game.name === name);
export const playerNames = () => session.players.map((player) => player.name);

clock.zone = () => session.club?.time_zone;

connection.onUnauthorized = () => {
  if (session.me) signOut("This token no longer works. Ask the club's owner for a new link.");
};

/** With no token, carries on as whoever was signed in before. */
export async function signIn(token = storage.read("token")) {
  const before = storage.read("token");
  if (!token) return;
  Object.assign(session, NOBODY, token === before && storage.readCopy("session"), { failure: null });
  connection.token = token;
  redraw();
  try {
    const [me, clubs, games] = await Promise.all([get("/me"), items("/clubs"), get("/games")]);
    // What one token was shown is not for the next.
    if (token !== before) storage.dropCopies();
    storage.write("token", token);
    await enter(clubs.find((club) => club.id === storage.read("club")) ?? clubs[0], {
      me,
      clubs,
      games: games.items,
    });
  } catch (error) {
    if (error instanceof OutOfReach && session.me) return;
    if (error.status === 401 && token === before) storage.remove("token");
    session.failure =
      error.status === 401 ? "That token is not known here, or has been revoked." : error.message;
    session.me = connection.token = null;
    redraw();
  }
}

/** Unsent actions are kept, and go out after the next sign-in. */
export function signOut(failure = null) {
  storage.remove("token");
  storage.dropCopies();
  connection.token = null;
  Object.assign(session, NOBODY, { failure });
  redraw();
}

/** Reads the club and its players afresh. Only the admin token has others to choose from. */
export async function enterClub(id = session.club.id) {
  const clubs = await items("/clubs");
  await enter(
    clubs.find((club) => club.id === id),
    { clubs },
  );
}

/** Others may have added players. With no connection, those already known will do. */
export const refreshClub = () => enterClub().catch(() => {});

async function enter(club = null, more) {
  const read = (name) => (club ? items(`/clubs/${club.id}/${name}`) : []);
  const [players, seasons] = await Promise.all(["players", "seasons"].map(read));
  players.sort((one, other) => one.name.localeCompare(other.name));
  Object.assign(session, more, { club, players, seasons });
  storage.write("club", club?.id ?? null);
  storage.writeCopy("session", session);
  redraw();
}
