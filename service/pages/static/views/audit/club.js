import { withSigns } from "../../cards/written.js";
import { items, post } from "../../data/api.js";
import { disputesLoading } from "../../data/disputes.js";
import { finished, load } from "../../data/loading.js";
import { clubPath } from "../../data/session.js";
import { badge, button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { receiptsRow } from "../checking/receipts.js";
import { columns, empty, item, list, loaded, panel } from "../parts.js";
import { byline } from "../table/changes.js";
import { auditOf, spokenHand } from "./reminders.js";
import { isSound, soundness } from "./soundness.js";

export function clubAuditPage() {
  let audit = null;
  const start = () => {
    audit = load(async (onProgress) => {
      const result = await finished(post(clubPath("/audits")), onProgress);
      return {
        result,
        tables: new Map((await items(clubPath("/tables"))).map((table) => [table.id, table])),
      };
    });
  };
  return () =>
    columns(
      panel(
        t("Open disputes"),
        loaded(disputesLoading(), (all) => (all.length ? list(all.map(disputed)) : empty(t("No hand is in dispute.")))),
      ),
      panel(
        t("The whole club"),
        audit
          ? loaded(audit, outcome)
          : h("p.muted", t("Goes through every table's history again, and checks each entry, score and transfer.")),
        button(audit ? t("Audit again") : t("Audit the club"), start, { kind: audit ? null : "primary" }),
        receiptsRow(),
      ),
    );
}

const disputed = (hand) =>
  item({
    title: spokenHand(hand),
    detail: hand.claims.map(({ action, claim }) => [h("q", claim), ` ${byline(hand.authors.find((one) => one.action === action).by)} `]),
    href: auditOf(hand),
  });

const remarks = ({ earlier_rules, findings, late_changes: { length: late } }) =>
  [
    earlier_rules && t("Scored under earlier rules"),
    findings && tn("{count} broken rule", "{count} broken rules", findings),
    late && tn("{count} change after the close or an agreement", "{count} changes after the close or an agreement", late),
  ]
    .filter(Boolean)
    .join(" · ");

function outcome({ result, tables }) {
  function row(audited) {
    const table = tables.get(audited.table_id);
    return item({
      title: table ? `${table.label}, ${day(table.played_at)}` : t("A table that is no longer listed"),
      detail: audited.discrepancies.length ? withSigns(audited.discrepancies[0].detail) : remarks(audited),
      after: !isSound(audited) && badge(t("Fails the audit"), "bad"),
      href: `#/tables/${audited.table_id}/audit`,
    });
  }
  const notable = result.tables.filter((table) => !isSound(table) || table.findings || table.earlier_rules || table.late_changes.length);
  return [
    soundness(result, result.tournaments.flatMap((one) => one.discrepancies)),
    h("p.hint", tn("{count} table checked.", "{count} tables checked.", result.tables.length)),
    notable.length > 0 && list(notable.map(row)),
  ];
}
