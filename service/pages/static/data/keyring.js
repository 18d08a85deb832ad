// The links that this phone has been given, latest first, so that scanning one never costs it another.

import { request } from "./api.js";
import { keep, recall } from "./lasting.js";
import * as storage from "./storage.js";

export const ROLES = ["viewer", "recorder", "owner"];
const MOST_LINKS = 12;

/**
 * @typedef {{ token_id: string, role: string, admin: boolean, club_id: string | null, player: string | null,
 *   table_id?: string | null }} Me As `GET /me` gives it. A scorer's link has a table.
 * @typedef {{ token: string, me: Me, club?: string }} Link
 */

/** @type {() => Link[]} */
export const links = () => storage.read("links") ?? [];

/** @param {Link[]} all */
function write(all) {
  storage.write("links", all);
  keep("links", all.length ? all.map(({ token }) => token) : null);
}

/** @type {(me: Me) => number} */
const strength = ({ admin, role, player, table_id }) =>
  table_id ? -1 : 2 * (admin ? ROLES.length : ROLES.indexOf(role)) + (player ? 1 : 0);

/** The latest of the strongest. @type {(all: Link[]) => Link | undefined} */
const strongest = (all) => [...all].sort((one, other) => strength(other.me) - strength(one.me))[0];

/** @type {(link: Link, club: string | null | undefined) => boolean} */
const opens = ({ me }, club) => me.admin || me.club_id === club;

/** @type {(club: string | null | undefined) => Link | undefined} */
export const bestFor = (club) => strongest(links().filter((link) => opens(link, club)));

/**
 * Which link to use on being offered one. A link in use that does more stays, even if it was chosen over a stronger.
 * @type {(offered: Link, inUse: Link | undefined) => Link | undefined}
 */
export function preferred(offered, inUse) {
  const club = offered.me.club_id;
  const stays = inUse && opens(inUse, club) && strength(inUse.me) > strength(offered.me);
  return stays ? inUse : bestFor(club);
}

/** @type {(table: string | undefined) => Link | undefined} */
export const scorerAt = (table) => links().find(({ me }) => table && me.table_id === table);

/** Puts it first. Past the limit, the oldest of the weakest others goes. @param {Link} link */
export function hold(link) {
  const others = links().filter(({ token }) => token !== link.token);
  const byStrength = [...others].sort((one, other) => strength(other.me) - strength(one.me));
  write([link, ...others.filter((other) => byStrength.indexOf(other) < MOST_LINKS - 1)]);
}

/** @param {string} unwanted */
export const drop = (unwanted) => write(links().filter(({ token }) => token !== unwanted));

export const dropAll = () => write([]);

/** Asks the server what a token is. @type {(token: string) => Promise<Link>} */
export async function examine(token) {
  const read = async (/** @type {string} */ path) => (await request("GET", path, { token })).content;
  const me = await read("/me");
  return { token, me, club: me.admin ? undefined : (await read(`/clubs/${me.club_id}`)).name };
}

/**
 * Finds the links again if the browser has erased them, or if the phone has only the one token of 1.0.0.
 * Resolves to whether there were some, and all have been revoked.
 */
export async function recover() {
  if (storage.read("links")) {
    // A phone that signed out with no connection still has its cookie.
    write(links());
    return false;
  }
  /** @type {string[]} */
  const tokens = storage.read("token") ? [storage.read("token")] : ((await recall("links")) ?? []);
  if (!tokens.length) return false;
  const unlessRevoked = (/** @type {any} */ error) => (error.status === 401 ? [] : Promise.reject(error));
  write((await Promise.all(tokens.map((token) => examine(token).catch(unlessRevoked)))).flat());
  return !links().length;
}
