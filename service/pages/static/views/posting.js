// Text to be posted somewhere else.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { toast } from "../lib/toast.js";

/** @type {(label: string, text: string, rows?: number) => unknown} */
export function toPost(label, text, rows = 8) {
  // Closing the phone's own sheet counts as a failure, and is none.
  const share = () => navigator.share({ text }).catch(() => {});
  return h(
    ".posting.stack",
    h("textarea.input.message", { readonly: true, "aria-label": label, rows }, text),
    h(
      ".row",
      button(t("Copy"), copied, { kind: "primary" }),
      "share" in navigator && button(t("Share"), share),
    ),
  );
}

/**
 * Copies the text that was tapped, or that the button is under. Over plain http, as phones connect, only the old way exists.
 * @param {{ currentTarget: Element }} event
 */
export function copied({ currentTarget }) {
  const box = currentTarget.closest(".posting")?.querySelector("textarea") ?? currentTarget;
  /** @type {HTMLInputElement} */ (box).select();
  if (document.execCommand("copy")) toast(t("Copied."));
}
