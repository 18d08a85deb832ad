// What a correction changed, and who made it.

import { session } from "../../data/session.js";
import { h } from "../../lib/dom.js";
import { day, listed, moment } from "../../lib/format.js";
import { ruleText, same } from "../rules-form.js";
import { describe } from "./describe.js";

/**
 * @typedef {{ player: string | null, role: "owner" | "recorder" | "viewer" }} Author
 * @typedef {{ players?: string[], rules?: Record<string, unknown>, rate?: string, played_at?: string,
 *   rescore?: boolean }} Opening
 * @typedef {{ action: number, was: any[], now: any[] }} Change
 */

const ROLES = { owner: "An owner", recorder: "A recorder", viewer: "A viewer" };

/** @type {(by: Author, at?: string) => string} */
export const byline = (by, at) => [by.player ?? ROLES[by.role], at && moment(at)].filter(Boolean).join(" · ");

/** @type {(sitting: any, changes: Change[]) => unknown} */
export function changeList(sitting, changes) {
  const pairs = changes.flatMap(({ action, was, now }) =>
    action ? [[apart(was, now), apart(now, was)]] : opening(sitting, was[0], now[0]),
  );
  return pairs.map(([was, now]) => [was && h("del", was), now && h("ins", now)]);
}

/** @type {(actions: object[], others: object[]) => string} */
const apart = (actions, others) =>
  actions
    .filter((action) => !others.some((other) => same(action, other)))
    .map(describe)
    .join("; ");

/** @type {(sitting: any, was: Opening, now: Opening) => string[][]} */
function opening({ table, context }, was, now) {
  /** @type {(title: string, was: unknown, now: unknown, said: (value: any) => string) => string[][]} */
  const pair = (title, was, now, said) =>
    now === undefined || same(was, now) ? [] : [[was, now].map((value) => `${title}: ${said(value)}`)];
  const rate = (/** @type {string} */ rate) =>
    Number(rate) ? `${rate} ${session.club.currency} a ${table.unit.slice(0, -1)}` : "not for money";
  return [
    ...pair("Rate", was.rate, now.rate, rate),
    ...pair("Date", was.played_at, now.played_at, (time) => (time ? day(time) : "as entered")),
    ...pair("Seats", was.players, now.players, listed),
    ...Object.entries(now.rules ?? {}).flatMap(([name, value]) =>
      pair(context.game.options[name]?.title ?? name, was.rules?.[name], value, ruleText),
    ),
    ...(now.rescore ? [["", "Scored again under today's rules"]] : []),
  ];
}
