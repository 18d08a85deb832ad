// Taking back an import, or a table that was opened by mistake. The amounts are shown first.

import { get, post } from "../../data/api.js";
import { finished } from "../../data/loading.js";
import { clubPath, may, session } from "../../data/session.js";
import { button, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed, money, score } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { formSheet } from "../../lib/sheet.js";
import { accountName, reasonField } from "../fields.js";
import { grid } from "../parts.js";

/**
 * @typedef {Record<string, number>} Amounts
 * @typedef {object} Effect
 * @property {number} tables
 * @property {number} hands
 * @property {Amounts} money
 * @property {boolean} locked
 * @property {string | null} warning
 */

/** @type {(title: string, amounts: Amounts) => unknown} */
export function moneyMoved(title, amounts) {
  const rows = Object.entries(amounts)
    .filter(([, amount]) => amount)
    .map(([name, amount]) => [accountName(name), score(amount, money(amount, session.club, "exceptZero"))]);
  return rows.length > 0 && grid(title, [t("Player"), title], rows);
}

/**
 * Shows what `path` would do, and then posts to it. Whatever happens in between is shown before it goes ahead.
 * @param {string} path
 * @param {{ title: string, label: string, told: (effect: Effect) => string | string[], kind?: string }} words
 * @param {(reply: Promise<any>) => Promise<unknown>} [done]
 */
async function withItsEffectShown(path, { title, label, told, kind = "danger" }, done = (reply) => reply) {
  /** @type {Effect} */
  let effect = await get(path);
  const form = { reason: "" };
  return formSheet(title, {
    fields: () => [
      effect.warning && notice("warn", effect.warning),
      effect.locked && notice("warn", t("This changes a season whose books are locked.")),
      h("p", told(effect)),
      moneyMoved(t("Change to the balance"), effect.money) ||
        h("p.muted", t("Nobody's balance in money changes.")),
      reasonField(form, { required: false }),
    ],
    label,
    kind,
    async submit() {
      const seen = effect;
      effect = await get(path);
      if (JSON.stringify(seen) !== JSON.stringify(effect))
        throw new Error(t("This has just changed. Look again."));
      await done(post(path, { ...form, confirm: Boolean(effect.warning) }));
    },
  });
}

/** @param {Effect} effect */
function whatLeaves({ tables, hands }) {
  const counts = [
    tables ? tn("{count} table", "{count} tables", tables) : [],
    hands ? tn("{count} hand", "{count} hands", hands) : [],
  ].flat();
  return counts.length
    ? t("{what} will leave the lists, the books and the statistics.", { what: listed(counts) })
    : t("What it changed will leave the lists, the books and the statistics.");
}

/** @type {(id: string, name: string) => Promise<unknown>} */
export const takeBackImport = (id, name) =>
  withItsEffectShown(
    clubPath(`/imports/${id}/reversal`),
    {
      title: t("Take back {file}?", { file: name }),
      label: t("Take the import back"),
      told: (effect) => [whatLeaves(effect), " ", t("The file can then be imported afresh.")],
    },
    finished,
  );

/** @param {{ path: string, refresh: () => unknown }} sitting */
export async function withdrawTable(sitting) {
  const withdrawn = await withItsEffectShown(`${sitting.path}/withdrawal`, {
    title: t("Withdraw the table?"),
    label: t("Withdraw it"),
    told: ({ hands }) => [
      hands
        ? tn(
            "It will leave the lists, the books and the statistics, with its {count} hand.",
            "It will leave the lists, the books and the statistics, with its {count} hands.",
            hands,
          )
        : t("It will leave the lists, the books and the statistics."),
      " ",
      t("Nothing is erased, and it can be brought back."),
    ],
  });
  if (withdrawn) await sitting.refresh();
}

/** @param {{ path: string, refresh: () => unknown }} sitting */
export function withdrawnNotice(sitting) {
  async function bringBack() {
    const reinstated = await withItsEffectShown(`${sitting.path}/reinstatement`, {
      title: t("Bring the table back?"),
      label: t("Bring it back"),
      told: () => t("It will count again in the lists, the books and the statistics, with its payments."),
      kind: "primary",
    });
    if (reinstated) await sitting.refresh();
  }
  return notice(
    "warn",
    h(
      "p",
      h("b", t("This table has been withdrawn.")),
      " ",
      t("It counts for nothing, and takes no more entries."),
    ),
    may("recorder") && h("div", button(t("Bring it back"), bringBack, { kind: "small" })),
  );
}
