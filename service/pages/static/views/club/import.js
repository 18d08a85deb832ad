// Importing a file: its questions are answered and its preview read before anything is stored.

import { request, withQuery } from "../../data/api.js";
import { finished, load } from "../../data/loading.js";
import { clubPath, enterClub } from "../../data/session.js";
import { button, disclosure, link, notice, textField, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { plural } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { bound, rateField, rateOf } from "../fields.js";
import { columns, empty, loaded, panel, waiting } from "../parts.js";
import { answered, columnsField, question } from "./import-questions.js";
import { addsSomething, importReport } from "./import-report.js";

const LARGEST = 10 * 2 ** 20;
const PATIENCE = 120_000;

export function importPage() {
  const form = { name: "", rate: "", paid: false };
  let file, answers, preview, job;

  function send(path) {
    const all = { ...answers, name: form.name, rate: rateOf(form), paid: form.paid };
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
    job = null;
    const asking = (error) => (error.question ? { asks: question(error, answer) } : Promise.reject(error));
    preview = file && file.size <= LARGEST && load(() => send("/imports/preview").catch(asking));
  }

  function choose(event) {
    [file] = event.target.files;
    answers = {};
    // So that the same file, once mended, can be chosen again.
    event.target.value = "";
    look();
  }

  function answer(option, value) {
    answers[option] = option === "columns" ? { ...answers.columns, ...value } : value;
    if (value === undefined) delete answers[option];
    look();
  }

  // No Idempotency-Key is needed: loading the same file twice adds nothing.
  const start = () => {
    job = load(async (onProgress) => {
      const report = await finished(send("/imports"), onProgress);
      await enterClub();
      return report;
    });
  };

  function outcome() {
    if (!file) return panel("Preview", empty("Nothing is stored until you have seen the preview."));
    if (!preview) return notice("bad", "A file may be at most 10 MB.");
    if (job)
      return panel(
        job.value ? "Imported" : "Importing",
        loaded(job, (report) => [
          importReport(report),
          link("See the tables", "#/", { kind: "primary wide" }),
        ]),
      );
    const { value, error } = preview;
    if (value?.asks) return panel("A question", value.asks());
    if (error) return panel("It cannot be read yet", loaded(preview));
    if (!value) return panel("Preview", waiting());
    const count = value.tables.filter(addsSomething).length;
    return panel(
      "Preview",
      importReport(value),
      count
        ? button(`Import ${plural(count, "table")}`, start, { kind: "primary wide" })
        : notice("good", "The club has all of this already."),
    );
  }

  const mapping = columnsField(answer);
  return () => [
    h(".page-head", h("h2", "Import")),
    columns(
      panel(
        "The file",
        h(
          "label.drop",
          icon("upload"),
          h("b", file?.name ?? "Choose a file"),
          h(
            "span.hint",
            "A score sheet, tarot sheet or chip ledger as CSV, TSV or xlsx; or a record in JSON.",
          ),
          h("input", { type: "file", onchange: choose }),
        ),
        file && answered(answers, answer),
        h(
          ".stack",
          { onchange: look },
          toggle({
            label: "Already paid",
            hint: "The tables count in statistics, and nobody owes for them.",
            ...bound(form, "paid"),
          }),
          disclosure(
            "Name and rate",
            textField({ label: "The game's name", hint: "For a plain score sheet.", ...bound(form, "name") }),
            rateField(form),
          ),
        ),
        file && disclosure("Say what a column holds", mapping()),
      ),
      h(".stack", { "aria-live": "polite" }, outcome()),
    ),
  ];
}
