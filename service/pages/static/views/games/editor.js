// Writing a game's definition: it is checked as it is typed, can be tried, and is never lost unsaved.

import { del, get, patch, postOnce, Refused, save } from "../../data/api.js";
import { load, pause } from "../../data/loading.js";
import { clubPath, may } from "../../data/session.js";
import { badge, button, link, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { confirmed, formSheet } from "../../lib/sheet.js";
import { toast } from "../../lib/toast.js";
import { columns, empty, go, loaded, panel, panelWith, waiting } from "../parts.js";
import { draftOf } from "./drafts.js";
import { goToLine, sourceField, textIn } from "./source.js";
import { STARTER } from "./starter.js";
import { trial, tryOut } from "./trial.js";

const TYPING = 400;

/**
 * @typedef {{ definition: string, name?: string, title?: string, version?: number }} Start
 * @typedef {{ detail: string, line?: number }} Fault
 */

/**
 * @param {string} path Of this page.
 * @param {string | undefined} name Of the game to change, or to copy.
 * @param {boolean} isNew
 */
export function editorPage(path, name, isNew) {
  if (!may("owner")) return () => empty(t("Only an owner can change the club's games."));
  const draft = draftOf(path);
  async function start() {
    if (!name) return { definition: STARTER };
    const game = await get(clubPath(`/games/${name}${isNew ? "/copy" : ""}`)).catch(
      (/** @type {any} */ error) => {
        // What was typed outlives the game that it began from.
        if (error.status === 404 && draft.read()) return { definition: "" };
        throw error;
      },
    );
    return game.version ? game : { definition: game.definition ?? STARTER };
  }
  const page = load(async () => editor(await start(), draft));
  return () => loaded(page, (/** @type {() => unknown} */ view) => view());
}

/** @type {(saved: Start, draft: ReturnType<typeof draftOf>) => () => unknown} */
function editor(saved, draft) {
  let { text, version } = draft.read() ?? { text: saved.definition, version: saved.version ?? null };
  /** @type {Fault | null} */
  let failure = null;
  /** @type {import("./trial.js").Readable & { game: { name: string } } | undefined} */
  let readable;
  const [add, tryHands] = [postOnce(), trial()];
  const check = load(async () => {
    const definition = text;
    try {
      const { game, failed_example } = await tryOut({ definition });
      if (definition === text) readable = { definition, game };
      return { definition, fault: failed_example };
    } catch (/** @type {any} */ error) {
      if (!(error instanceof Refused) || ![413, 422].includes(error.status)) throw error;
      return { definition, fault: error.problem };
    }
  });

  /** @param {string} typed */
  async function onchange(typed) {
    [text, failure] = [typed, null];
    if (text === saved.definition) version = saved.version ?? null;
    if (text === saved.definition) draft.drop();
    else draft.keep({ text, version });
    await pause(TYPING);
    if (text === typed) await check.reload();
  }

  const isAnother = () => !saved.name || (readable?.definition === text && readable.game.name !== saved.name);

  async function store() {
    const [definition, where] = [text, clubPath(`/games/${saved.name}`)];
    try {
      const game = await (isAnother()
        ? add(clubPath("/games"), { definition })
        : patch(where, { definition, version }));
      // More may have been typed while it was on its way.
      draft.drop();
      if (text !== definition) draftOf(`/games/${game.name}`).keep({ text, version: game.version });
      toast(t("{title} is saved.", { title: game.title }));
      go("/games");
    } catch (/** @type {any} */ error) {
      if (error.code === "stale_version") return overwrite(await get(where));
      if (error.code === "not_found") saved = { definition: "" };
      failure =
        error.code === "not_found"
          ? { detail: t("Somebody has removed this game. Save again to bring it back.") }
          : { detail: error.message, ...error.problem };
    }
  }

  /** @type {(theirs: Start) => Promise<unknown>} */
  async function overwrite(theirs) {
    saved = theirs;
    const isAgreed = await formSheet(t("Somebody has changed this game"), {
      fields: () => [
        h("p", t("This was saved while you were typing. Yours is kept either way.")),
        h("pre.theirs", { tabindex: 0 }, theirs.definition),
      ],
      submit: () => true,
      label: t("Save mine over it"),
      kind: "danger",
    });
    if (!isAgreed) return;
    version = theirs.version ?? null;
    return store();
  }

  /** @type {(title: string, by: string) => Promise<void>} */
  async function replace(title, by) {
    if (
      text === saved.definition ||
      (await confirmed(title, t("What you have typed will be lost."), t("Discard it")))
    )
      await onchange(by);
  }

  /** @param {{ target: HTMLInputElement }} event */
  async function open({ target }) {
    const file = target.files?.[0];
    const read = file && (await textIn(file).catch((error) => void toast(error.message)));
    target.value = "";
    if (read) await replace(t("Open it in place of this?"), read);
  }

  const remove = () =>
    confirmed(
      t("Remove {title}?", { title: saved.title }),
      t("Its tables stay, and each keeps its definition. Its presets go."),
      t("Remove"),
      async () => {
        await del(clubPath(`/games/${saved.name}`));
        draft.drop();
        go("/games");
      },
    );

  const download = () =>
    save(new Blob([text], { type: "application/yaml" }), `${readable?.game.name ?? "game"}.yaml`);

  return () => {
    const isChecked = check.value?.definition === text;
    const fault = failure ?? check.value?.fault;
    const isChanged = text !== saved.definition;
    const small = { kind: "quiet small" };
    return columns(
      panelWith(
        saved.title ?? t("A new game"),
        isChanged && badge(t("Not saved"), "warn"),
        sourceField(text, fault?.line, onchange),
        check.error && !failure ? loaded(check) : verdict(fault, isChecked, text),
        button(saved.name && isAnother() ? t("Save as a new game") : t("Save"), store, {
          kind: "primary wide",
          disabled: Boolean((isChecked && check.value.fault) || (saved.name && !isChanged)),
        }),
        h(
          ".row",
          button(t("Export"), download, { ...small, icon: "download" }),
          h(
            "label.button.quiet.small.opens-file",
            t("Open a file"),
            h("input", { type: "file", onchange: open }),
          ),
          saved.name && link(t("Copy"), `#/new-game/${saved.name}`, small),
          isChanged &&
            button(t("Discard changes"), () => replace(t("Discard your changes?"), saved.definition), small),
          saved.name && button(t("Remove the game"), remove, small),
        ),
      ),
      panel(
        t("Try a hand"),
        readable ? tryHands(readable) : check.value ? empty(t("Mend the definition first.")) : waiting(),
      ),
    );
  };
}

/**
 * A fault quotes the definition between backticks.
 * @type {(detail: string) => unknown}
 */
const withCode = (detail) => detail.split("`").map((part, place) => (place % 2 ? h("code", part) : part));

/** @type {(fault: Fault | null, isChecked: boolean, text: string) => unknown} */
function verdict(fault, isChecked, text) {
  if (!fault)
    return h(
      "p.hint",
      { role: "status" },
      isChecked ? t("It reads well, and its examples come out right.") : t("Checking…"),
    );
  const { detail, line } = fault;
  return notice(
    "bad",
    h("p", withCode(detail)),
    line && h("code", text.split("\n")[line - 1]),
    line &&
      h(
        "div",
        button(t("Go to line {line}", { line }), () => goToLine(line), { kind: "small" }),
      ),
  );
}
