// Importing a file: its questions are answered and its preview read before anything is stored.

import { request, withQuery } from "../../data/api.js";
import { finished, load } from "../../data/loading.js";
import { clubPath, enterClub, may } from "../../data/session.js";
import { button, disclosure, link, notice, textField, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { typed } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { t, tn } from "../../lib/language.js";
import { rateField, rateOf } from "../fields.js";
import { columns, empty, loaded, panel, waiting } from "../parts.js";
import { fileName } from "./file-name.js";
import { earlierImports } from "./import-list.js";
import { answered, columnsField, question, spoken } from "./import-questions.js";
import { addsSomething, asBefore, importReport } from "./import-report.js";
import { withdrawTable } from "./withdrawing.js";

const LARGEST = 10 * 2 ** 20;
const PATIENCE = 120_000;
const TYPING_PAUSE = 300;
// The server's refusal of what is typed here names a parameter.
const MISTYPED = {
  rate: t("The money for each point or chip must be a figure such as 0.05, with at most six decimals."),
  date: t("The day on which it was played must lie between the years 1900 and 2200."),
  year: t("Write the year in full, such as 2026."),
};

export function importPage() {
  const form = { name: "", rate: "", date: "", low_wins: false, paid: false };
  const earlier = earlierImports(() => look());
  let file, answers, preview, job, typing, hasTerms;

  function send(path) {
    const all = { ...answers, ...form, rate: rateOf(form), low_wins: form.low_wins || answers.low_wins };
    all.name = form.name.trim();
    const query = Object.entries(all).map(([name, value]) => [
      name,
      typeof value === "object" ? JSON.stringify(value) : value,
    ]);
    const body = new FormData();
    body.append("file", file);
    return request("POST", withQuery(clubPath(path), Object.fromEntries(query)), {
      body,
      patience: PATIENCE,
    }).then(({ content }) => content);
  }

  function look() {
    clearTimeout(typing);
    job = null;
    const asking = (error) => {
      // Skipping is only the safer answer: whoever has mended a sheet most likely wants it replaced.
      if (error.table_id) error.question.likely = null;
      if (error.question) return { asks: question(error, answer), rival: error.table_id };
      error.message = MISTYPED[error.field] ?? error.message;
      throw error;
    };
    preview = file && file.size <= LARGEST && load(() => send("/imports/preview").catch(asking));
  }

  // The preview stays while the next one loads, so that its button is still there for a tap on its way.
  function lookAgainSoon() {
    clearTimeout(typing);
    hasTerms = true;
    if (preview && !job) typing = setTimeout(preview.reload, TYPING_PAUSE);
    else typing = setTimeout(look, TYPING_PAUSE);
  }

  function choose(event) {
    [file] = event.target.files;
    answers = {};
    form.date = "";
    // So that the same file, once mended, can be chosen again.
    event.target.value = "";
    look();
  }

  function answer(option, value) {
    answers[option] = ["columns", "aliases"].includes(option) ? { ...answers[option], ...value } : value;
    if (value === undefined) delete answers[option];
    look();
  }

  // No Idempotency-Key is needed: loading the same file twice adds nothing.
  const start = () => {
    clearTimeout(typing);
    job = load(async (onProgress) => {
      const report = await finished(send("/imports"), onProgress).catch((error) => {
        if (error.question) look();
        throw error;
      });
      await Promise.all([enterClub(), earlier.reload()]);
      return report;
    });
  };

  function outcome() {
    if (!file) return panel(t("Preview"), empty(t("Nothing is stored until you have seen the preview.")));
    if (!preview) return notice("bad", t("A file may be at most 10 MB."));
    if (job)
      return panel(
        job.value ? t("Imported") : t("Importing"),
        loaded(job, (report) => [
          importReport(report),
          link(t("See the tables"), "#/", { kind: "primary wide" }),
        ]),
      );
    const { value, error } = preview;
    if (error) return panel(t("It cannot be read yet"), loaded(preview), waysOn(error));
    if (value?.asks) return panel(t("A question"), value.asks(), value.rival && toReplace(value.rival));
    if (!value) return panel(t("Preview"), waiting());
    const label = errand(value.tables);
    return panel(
      t("Preview"),
      h(".stack", asBefore(value, takeTerms), importReport(value, answer)),
      !value.tables.some(addsSomething) && notice("good", nothingNew(value.tables)),
      label && button(label, start, { kind: "primary wide", key: "start" }),
    );
  }

  function nothingNew(tables) {
    const skipped = tables.filter((table) => table.status === "skipped").length;
    return skipped
      ? tn(
          "With {count} changed table skipped, there is nothing to add.",
          "With {count} changed tables skipped, there is nothing to add.",
          skipped,
        )
      : t("The club has all these hands already.");
  }

  function takeTerms(terms) {
    Object.assign(form, terms, terms.rate && { rate: typed(terms.rate) });
    lookAgainSoon();
  }

  const toReplace = (table) =>
    may("owner")
      ? button(t("Withdraw the earlier one"), () => withdrawTable({ path: `/tables/${table}`, refresh: look }))
      : h("p.hint", t("Only an owner can withdraw it."));

  function errand(tables) {
    const added = tables.filter(addsSomething).length;
    const amended = tables.filter((table) => table.amended).length;
    if (added) return tn("Import {count} table", "Import {count} tables", added);
    if (amended) return tn("Change {count} table", "Change {count} tables", amended);
    return Object.entries(answers.aliases ?? {}).some(([name, player]) => name !== player) && t("Remember the names");
  }

  const waysOn = ({ way_on = {} }) =>
    Object.entries(way_on).map(([option, value]) => [
      h("p.hint", t("Mend the sheet and choose it again. Or, if its rows are right as they stand:")),
      button(spoken(option, value), () => answer(option, value)),
    ]);

  function terms() {
    const term = (name) => ({
      value: form[name],
      onchange(value) {
        form[name] = value;
        lookAgainSoon();
      },
    });
    const isUndated = form.date || preview?.value?.tables?.some((table) => addsSomething(table) && !table.played_at);
    return [
      textField({ label: t("The game's name"), hint: t("For a plain score sheet."), maxlength: 60, ...term("name") }),
      toggle({ label: t("The lowest score wins"), hint: t("As in Hearts."), ...term("low_wins") }),
      h(".stack", { oninput: lookAgainSoon }, rateField(form)),
      toggle({
        label: t("Already paid"),
        hint: t("The tables count in statistics, and nobody owes for them."),
        ...term("paid"),
      }),
      isUndated &&
        textField({
          label: t("When it was played"),
          hint: t("The sheet does not say. Left empty, it is dated today."),
          type: "date",
          ...term("date"),
        }),
    ];
  }

  const mapping = columnsField(answer);
  return () => [
    h(".page-head", h("h2", t("Import"))),
    columns(
      panel(
        t("The file"),
        h(
          "label.drop",
          icon("upload"),
          h("b", file ? fileName(file.name) : t("Choose a file")),
          h(
            "span.hint",
            t("A score sheet, tarot sheet or chip ledger as CSV, TSV, xlsx or ods; a BG Stats export; or a record."),
          ),
          h("input", { type: "file", onchange: choose }),
        ),
        // On a phone they would push the sheet's first questions out of sight.
        (hasTerms || !preview || preview.value?.tables) && h(".stack", { key: "terms" }, terms()),
        file && answered(answers, answer),
        file && disclosure(t("Say what a column holds"), mapping()),
      ),
      [h(".stack", { "aria-live": "polite" }, outcome()), earlier.view()],
    ),
  ];
}
