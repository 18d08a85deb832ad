// A definition's text with its lines numbered, and getting it from a file.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";

const LARGEST_FILE = 200_000;

/** @type {(text: string, faultyLine: number | undefined, onchange: (text: string) => void) => unknown} */
export function sourceField(text, faultyLine, onchange) {
  const lines = text.split("\n");
  const numbers = lines.map((_, place) =>
    h("span", { class: { faulty: place + 1 === faultyLine } }, place + 1),
  );
  return h(
    ".source",
    h(".line-numbers", { "aria-hidden": true }, numbers),
    h("textarea", {
      ...{ "aria-label": t("Definition"), value: text, rows: lines.length + 1, wrap: "off" },
      ...{ spellcheck: "false", autocapitalize: "off", autocorrect: "off", autocomplete: "off" },
      oninput: (/** @type {{ target: HTMLTextAreaElement }} */ { target }) => onchange(target.value),
      onkeydown: keepIndent,
    }),
  );
}

/**
 * Indents have meaning, and spaces are slow to type on a phone.
 * @param {KeyboardEvent & { target: HTMLTextAreaElement }} event
 */
function keepIndent(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  const { value, selectionStart } = event.target;
  const indent = /^ */.exec(value.slice(0, selectionStart).split("\n").at(-1) ?? "")?.[0];
  // The one way to insert text that the browser's own undo knows of.
  if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
}

/** @param {number} line From 1. */
export function goToLine(line) {
  const field = /** @type {HTMLTextAreaElement} */ (document.querySelector(".source textarea"));
  const lines = field.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, one) => length + one.length + 1, 0);
  field.focus({ preventScroll: true });
  field.setSelectionRange(start, start);
  field.scrollLeft = 0;
  document.querySelector(".line-numbers .faulty")?.scrollIntoView({ block: "center" });
}

/**
 * As an editor on any system may have saved it.
 * @param {File} file
 */
export async function textIn(file) {
  if (file.size > LARGEST_FILE) throw new Error(t("That file is far too long to be a game's definition."));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  let text;
  try {
    text = new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  if (text.includes("\0")) throw new Error(t("That is not a text file. Save the definition as plain text."));
  return text.replace(/\r\n?/g, "\n");
}
