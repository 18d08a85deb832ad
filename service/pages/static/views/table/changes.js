// What a correction changed, and who made it.

import { spokenSeating } from "../../games/seating.js";
import { h } from "../../lib/dom.js";
import { day, listed, moment } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { ruleText, same } from "../rules-form.js";
import { spokenMoney, spokenRate } from "./rates.js";
import { ownWords, spoken } from "./spoken.js";

/**
 * @typedef {{ player: string | null, role: "owner" | "recorder" | "viewer" }} Author
 * @typedef {{ players?: string[], rules?: Record<string, unknown>, rate?: string, stake?: string, played_at?: string,
 *   rescore?: boolean }} Opening
 * @typedef {{ action: number, was: any[], now: any[] }} Change
 */

const ROLES = { owner: t("An owner"), recorder: t("A recorder"), viewer: t("A viewer") };

/** @type {(by: Author, at?: string) => string} */
export const byline = (by, at) => [by.player ?? ROLES[by.role], at && moment(at)].filter(Boolean).join(" · ");

/** @type {(sitting: any, changes: Change[]) => unknown} */
export function changeList(sitting, changes) {
  const pairs = changes.flatMap(({ action, was, now }) =>
    action
      ? [differing(sitting.context, apart(was, now), apart(now, was))]
      : opening(sitting, was[0], now[0]),
  );
  return pairs.map(([was, now]) => [was && h("del", was), now && h("ins", now)]);
}

/**
 * The numbers of the corrections that have been taken back, and not brought back since.
 * @type {(inOrder: { number: number, undoes: number | null }[]) => Set<number | null>}
 */
export const takenBack = (inOrder) =>
  inOrder.reduceRight((gone, { number, undoes }) => (gone.has(number) ? gone : gone.add(undoes)), new Set());

/** @type {(actions: any[], others: any[]) => any[]} */
export const apart = (actions, others) =>
  actions.filter((action) => !others.some((other) => same(action, other)));

/**
 * Of one action changed into another, its people and its time are told only if they differ. So are its answers,
 * in a game that has them under labels.
 * @type {(context: any, was: any[], now: any[]) => string[]}
 */
function differing(context, was, now) {
  const { game } = context;
  const isPair = was.length === 1 && now.length === 1 && was[0].type === now[0].type;
  const differs = (/** @type {string} */ name) => isPair && !same(was[0][name], now[0][name]);
  const isTold = (/** @type {[string, unknown]} */ [name]) =>
    !isPair || ["type", "player", "declarer"].includes(name) || differs(name);
  const told = (/** @type {any} */ action) => [
    ownWords(action, game)?.(Object.fromEntries(Object.entries(action).filter(isTold))) ??
      spoken([action], game),
    ["dealer", "players"].some(differs) && action.dealer && action.players && spokenSeating(context, action),
    differs("played_at") && action.played_at && moment(action.played_at),
  ];
  return [was, now].map((actions) => actions.flatMap(told).filter(Boolean).join(" · "));
}

/** @type {(sitting: any, was: Opening, now: Opening) => string[][]} */
function opening({ table, context }, was, now) {
  /** @type {(title: string, was: unknown, now: unknown, said: (value: any) => string) => string[][]} */
  const pair = (title, was, now, said) =>
    now === undefined || same(was, now)
      ? []
      : [[was, now].map((value) => t("{label}: {value}", { label: title, value: said(value) }))];
  const rate = (/** @type {string} */ rate) =>
    Number(rate) ? spokenRate(rate, table.unit) : t("not for money");
  const stake = (/** @type {string} */ stake) => (Number(stake) ? spokenMoney(stake) : t("nothing"));
  return [
    ...pair(t("Rate"), was.rate, now.rate, rate),
    ...pair(t("For the game"), was.stake ?? "0", now.stake, stake),
    ...pair(t("Date"), was.played_at, now.played_at, (time) => (time ? day(time) : t("as entered"))),
    ...pair(t("Seats"), was.players, now.players, listed),
    ...Object.entries(now.rules ?? {}).flatMap(([name, value]) =>
      pair(context.game.options[name]?.title ?? name, was.rules?.[name], value, (one) =>
        ruleText(one, context.game.options[name]),
      ),
    ),
    ...(now.rescore ? [["", t("Scored again under today's rules")]] : []),
  ];
}
