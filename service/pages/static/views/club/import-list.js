// What the club has imported, the latest first, each with its way back.

import { get } from "../../data/api.js";
import { load } from "../../data/loading.js";
import { clubPath, may } from "../../data/session.js";
import { badge, button } from "../../lib/controls.js";
import { moment } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { item, list, panel } from "../parts.js";
import { fileName } from "./file-name.js";
import { takeBackImport } from "./withdrawing.js";

const AT_A_TIME = 10;

/** @typedef {{ id: string, filename: string, recorded_at: string, tables: string[], reversal: object | null }} Import */

/** @param {() => void} onTakenBack */
export function earlierImports(onTakenBack) {
  let limit = AT_A_TIME;
  const imports = load(() => get(clubPath("/imports"), { limit }));

  /** @param {Import} one */
  function row(one) {
    const title = one.filename || t("A file");
    const takeBack = async () => {
      if (!(await takeBackImport(one.id, title))) return;
      onTakenBack();
      await imports.reload();
    };
    return item({
      title: fileName(title),
      detail: `${moment(one.recorded_at)} · ${tn("{count} table", "{count} tables", one.tables.length)}`,
      after: one.reversal
        ? badge(t("Taken back"))
        : may("owner") &&
          button(t("Take back"), takeBack, {
            kind: "small",
            "aria-label": t("Take back {file}", { file: title }),
          }),
    });
  }

  function more() {
    limit += 5 * AT_A_TIME;
    return imports.reload();
  }

  const view = () =>
    imports.value?.items.length > 0 &&
    panel(
      t("Earlier imports"),
      list(imports.value.items.map(row)),
      imports.value.cursor && button(t("Show more"), more, { kind: "quiet" }),
    );
  return { view, reload: imports.reload };
}
