// The sheet through which the past is changed. What is saved is always what was last previewed.

import { connection, OutOfReach, Refused } from "../../data/api.js";
import { loadFor } from "../../data/loading.js";
import * as outbox from "../../data/outbox.js";
import { notice } from "../../lib/controls.js";
import { t } from "../../lib/language.js";
import { formSheet } from "../../lib/sheet.js";
import { reasonField } from "../fields.js";
import { waiting } from "../parts.js";
import { effect } from "./effect.js";

const MOVED_ON = t("The table changed while this was open. Check the figures again.");
const DEPENDED_ON = t("Something recorded later depends on this.");
const QUEUED = t("An earlier entry has not been recorded yet. Close this, and see to that first.");

/**
 * @param {any} sitting As `atTable` makes it.
 * @param {object} how
 * @param {string} how.title
 * @param {string} how.label Of its button.
 * @param {() => object | Promise<object>} how.plan The action, but for its reason, as the table now is.
 * @param {unknown} [how.intro]
 * @param {object} [how.reason] Options for that field.
 */
export function amend(sitting, { title, label, plan, intro, reason }) {
  const form = { reason: "" };
  /** @type {number | undefined} */
  let firstSeen;
  const outlook = loadFor(
    () => `${sitting.table.version} ${connection.offline} ${outbox.unsent(sitting.id).length}`,
    async () => {
      const { version } = sitting.table;
      return { version, ...(await foreseen(sitting, plan)) };
    },
  );
  const current = () => (outlook().value?.version === sitting.table.version ? outlook().value : null);

  function fields() {
    const { action, preview, trouble } = current() ?? {};
    if (action) firstSeen ??= sitting.table.version;
    return [
      intro,
      firstSeen && firstSeen !== sitting.table.version && notice("warn", MOVED_ON),
      trouble && notice("bad", trouble),
      preview ? effect(sitting, preview) : !trouble && waiting(),
      reasonField(form, reason),
    ];
  }

  async function submit() {
    await sitting.record({ ...current().action, ...form });
    await outbox.flush();
    const [held] = outbox.unsent(sitting.id);
    if (held?.problem?.code !== "stale_version") return;
    outbox.discard(held);
    await sitting.refresh();
    throw new Error(t("Not saved: somebody else recorded first."));
  }

  return formSheet(title, { fields, label, ready: () => current()?.action, submit });
}

/** @type {(sitting: any, plan: () => object) => Promise<{ action?: object, preview?: object, trouble?: string }>} */
async function foreseen(sitting, plan) {
  await outbox.flush();
  if (connection.offline) return { trouble: new OutOfReach().message };
  if (outbox.unsent(sitting.id).length) return { trouble: QUEUED };
  /** @type {any} */
  let action;
  try {
    action = await plan();
    const preview = await sitting.previewAlone({ ...action, reason: "" });
    return preview ? { action, preview } : { trouble: new OutOfReach().message };
  } catch (error) {
    if (!(error instanceof Refused || error instanceof OutOfReach)) throw error;
    const { message, slot, can_be_as_played } = /** @type {any} */ (error);
    // What breaks a rule can still be recorded as played, which the outbox then offers.
    const isLater = slot && !action?.changes?.some((/** @type {any} */ one) => one.action === slot);
    const trouble = isLater ? `${DEPENDED_ON} ${message}` : message;
    return { trouble, action: can_be_as_played && action };
  }
}
