// Buying in, cashing out and counting up. Each form resolves to a list of actions, or to null if dismissed.

import { forfeits } from "../../games/banking/parts.js";
import { choice, notice, numberField, select, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed, number, signed, sum } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { formSheet } from "../../lib/sheet.js";
import { bound, playerField } from "../fields.js";
import { awaitsCount, beforeTheCount, betsOf, changeBy, counting, night, worth } from "./night.js";

/**
 * @typedef {import("./night.js").Sitting} Sitting
 * @typedef {import("./night.js").Move} Move
 * @typedef {import("./night.js").Stack} Stack
 * @typedef {Promise<unknown[] | null>} Actions
 */

const USUAL_BUY_INS = [10, 20, 50, 100];
// A required field, so it has a number by the time that its form is sent.
const EMPTY = /** @type {any} */ (null);
const TIMES = [
  { value: true, label: t("Before the count") },
  { value: false, label: t("Back in the game") },
];

/** @type {(sitting: Sitting) => unknown} */
const reopening = ({ table }) =>
  table.closed &&
  h("p.hint", t("This reopens the table, and takes back any sharing of a gap. Close it again afterwards."));

/** @type {(sitting: Sitting) => string[]} */
const everyone = (sitting) => night(sitting).stacks.map(({ player }) => player);

/** @type {(sitting: Sitting, player: string) => Stack | undefined} */
const stackOf = (sitting, player) => night(sitting).stacks.find((one) => one.player === player);

/** @type {(sitting: Sitting, form: object, isIn: boolean) => unknown} */
const cashField = (sitting, form, isIn) =>
  select({
    label: isIn ? t("Paid in cash to") : t("Paid out in cash by"),
    options: [{ value: null, label: t("Nobody: settle later") }, ...everyone(sitting)],
    ...bound(form, "cash_with"),
  });

/** @type {(sitting: Sitting, form: { amount?: number }, min: number) => unknown} */
const chipsField = (sitting, form, min) =>
  numberField({
    label: t("Chips"),
    hint:
      sitting.table.rate && form.amount && t("That is {amount}.", { amount: worth(sitting, form.amount) }),
    min,
    required: true,
    ...bound(form, "amount"),
  });

/**
 * The least that anybody has bought, which is most likely one buy-in.
 * @type {(sitting: Sitting) => number | undefined}
 */
const usualBuyIn = (sitting) =>
  night(sitting)
    .stacks.map(({ bought }) => bought)
    .filter(Boolean)
    .sort((one, other) => one - other)[0];

/** @type {(sitting: Sitting, form: object) => unknown} */
const usualAmounts = (sitting, form) =>
  choice({
    label: t("Usual amounts"),
    hideLabel: true,
    kind: "segmented",
    options: [...new Set([...USUAL_BUY_INS, usualBuyIn(sitting) ?? USUAL_BUY_INS[0]])].sort((a, b) => a - b),
    ...bound(form, "amount"),
  });

/** @type {(sitting: Sitting) => Actions} */
export function everybodyBuysIn(sitting) {
  /** @type {string[]} */
  const seated = sitting.ahead().seated;
  const without = seated.filter((player) => !stackOf(sitting, player)?.bought);
  const form = { amount: usualBuyIn(sitting), players: without.length ? without : seated, cash_with: null };
  return formSheet(t("Everybody buys in"), {
    fields: () => [
      usualAmounts(sitting, form),
      chipsField(sitting, form, 1),
      choice({ label: t("Who"), options: seated, many: true, ...bound(form, "players") }),
      cashField(sitting, form, true),
    ],
    label: t("Buy in"),
    ready: () => form.players.length > 0,
    submit: () =>
      form.players.map((player) => ({
        type: "buy_in",
        player,
        amount: form.amount,
        cash_with: form.cash_with,
      })),
  });
}

/** @type {(sitting: Sitting, player?: string) => Actions} */
export function buyIn(sitting, player = "") {
  const form = { type: "buy_in", player, amount: usualBuyIn(sitting) ?? EMPTY, cash_with: null };
  const when = { wasEarlier: true };
  const counted = () => stackOf(sitting, form.player)?.counted ?? null;
  const isLate = () => counted() !== null && (when.wasEarlier || sitting.table.closed);
  return formSheet(player ? t("{player} buys in", { player }) : t("Buy in"), {
    fields: () => [
      !player && playerField(t("Player"), everyone(sitting), form),
      usualAmounts(sitting, form),
      chipsField(sitting, form, 1),
      counted() !== null &&
        !sitting.table.closed &&
        choice({
          label: t("{player} has been counted", form),
          kind: "segmented",
          options: TIMES,
          ...bound(when, "wasEarlier"),
        }),
      isLate() &&
        notice(
          "warn",
          t("The count of {chips} stands, so {player}'s result falls by {amount}.", {
            chips: number(counted()),
            player: form.player,
            amount: worth(sitting, form.amount ?? 0),
          }),
        ),
      cashField(sitting, form, true),
      reopening(sitting),
    ],
    label: t("Buy in"),
    ready: () => form.player,
    async submit() {
      if (isLate()) return [await beforeTheCount(sitting, form)];
      const isBack = !sitting.ahead().seated.includes(form.player);
      return isBack ? [{ type: "join", player: form.player }, form] : [form];
    },
  });
}

/** @type {(sitting: Sitting, player?: string) => Actions} */
export function cashOut(sitting, player = "") {
  /** @type {Move} */
  const form = { type: "cash_out", player, amount: EMPTY, final: false, cash_with: null };
  const wasCounted = () => (stackOf(sitting, form.player)?.counted ?? null) !== null;
  const isFinal = () => form.final || wasCounted();
  function effect() {
    const one = stackOf(sitting, form.player);
    if (!one) return null;
    const bets = betsOf(one.player, sitting.ahead().view);
    return [
      h(
        "p.hint",
        wasCounted()
          ? t("This replaces the count of {chips}.", { chips: number(one.counted) })
          : t("By the record, {player} has {chips}.", { player: one.player, chips: number(one.stack) }),
      ),
      isFinal() &&
        bets.length > 0 && [
          notice(null, t("Their open bets come off the layout. Count those chips too.")),
          forfeits(bets),
        ],
      isFinal() &&
        form.amount !== null &&
        notice(
          "warn",
          t("{player}'s result will be {result}.", {
            player: one.player,
            result: signed(one.result + changeBy(one, form.amount)),
          }),
        ),
    ];
  }
  return formSheet(player ? t("{player} cashes out", { player }) : t("Cash out"), {
    fields: () => [
      !player && playerField(t("Player"), everyone(sitting), form),
      chipsField(sitting, form, 0),
      !wasCounted() &&
        toggle({
          label: t("Final count"),
          hint: t("These are all their chips, and they stop playing."),
          ...bound(form, "final"),
        }),
      effect(),
      cashField(sitting, form, false),
      reopening(sitting),
    ],
    label: t("Cash out"),
    ready: () => form.player,
    submit: () => (isFinal() ? counting(sitting, [{ ...form, final: true }]) : [form]),
  });
}

/** @type {(sitting: Sitting, action: Move) => Actions} */
export function editMove(sitting, action) {
  const isIn = action.type === "buy_in";
  const form = { cash_with: null, ...action };
  return formSheet(isIn ? t("Buy in") : t("Cash out"), {
    fields: () => [
      playerField(t("Player"), everyone(sitting), form),
      chipsField(sitting, form, isIn ? 1 : 0),
      !isIn &&
        toggle({
          label: t("Final count"),
          hint: t("The count becomes their result."),
          ...bound(form, "final"),
        }),
      cashField(sitting, form, isIn),
    ],
    label: isIn ? t("Buy in") : t("Cash out"),
    submit: () => [form],
  });
}

/** @type {(sitting: Sitting) => Actions} */
export function countUp(sitting) {
  /** @type {Map<string, number | null>} */
  const typed = new Map();
  /** @type {(one: Stack) => number | null} */
  const countOf = ({ player, counted }) => (typed.has(player) ? (typed.get(player) ?? null) : counted);
  const changed = () => night(sitting).stacks.filter((one) => ![null, one.counted].includes(countOf(one)));
  /** @param {Stack} one */
  function row(one) {
    const count = countOf(one);
    const result = count === null ? "" : ` · ${signed(one.result + changeBy(one, count))}`;
    return h(
      ".amount",
      { key: one.player },
      h("span", one.player, h("span.hint", t("In for {chips}", { chips: number(one.bought) }), result)),
      numberField({
        label: one.player,
        hideLabel: true,
        min: 0,
        value: count,
        onchange: (/** @type {number | null} */ chips) => typed.set(one.player, chips),
      }),
    );
  }
  function runningGap() {
    const { stacks, gap } = night(sitting);
    const left = stacks.filter(
      (one) => awaitsCount(one) && !changed().some(({ player }) => player === one.player),
    );
    const short = gap - sum(changed().map((one) => changeBy(one, countOf(one) ?? 0)));
    const out = short + sum(left.map(({ stack }) => stack));
    if (left.length && out >= 0) {
      return notice(
        null,
        t("{amount} to go, with {players} to count.", {
          amount: worth(sitting, out),
          players: listed(left.map(({ player }) => player)),
        }),
      );
    }
    return notice(out ? "warn" : "good", out ? spokenGap(sitting, out) : t("The counts add up."));
  }
  return formSheet(t("Count up"), {
    fields: () => [
      sitting.table.accounts.stakes > 0 &&
        notice(null, t("Open bets come off the layout. Count those chips too.")),
      h(".stack.tight", night(sitting).stacks.map(row)),
      h(".running-gap", { role: "status" }, runningGap()),
      reopening(sitting),
    ],
    label: t("Save the counts"),
    ready: () => changed().length > 0,
    submit: () =>
      counting(
        sitting,
        changed().map((one) => ({
          type: "cash_out",
          player: one.player,
          amount: countOf(one) ?? 0,
          final: true,
        })),
      ),
  });
}

/** @type {(sitting: Sitting, gap: number) => string} */
export const spokenGap = (sitting, gap) =>
  gap > 0
    ? t("The counts are {amount} short.", { amount: worth(sitting, gap) })
    : t("The counts are {amount} over.", { amount: worth(sitting, -gap) });

/** @type {(sitting: Sitting, asked: Actions) => Promise<void>} */
export async function recorded(sitting, asked) {
  const actions = await asked;
  if (actions) await sitting.record(actions);
}
