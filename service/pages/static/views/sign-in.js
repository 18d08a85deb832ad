import { everything } from "../data/outbox.js";
import { signing } from "../data/session.js";
import { button, notice, textField } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { welcome } from "./frame.js";
import { arrive, takeToken } from "./links/arriving.js";
import { isInstalled } from "./links/this-phone.js";

const hint = () =>
  isInstalled()
    ? t("The camera opens links in the browser. There, go to Club, tap Show my link, and copy it.")
    : t("The server prints a link when it starts. At a table, scan the owner's QR code instead.");

function unsentNotice() {
  const { length } = everything().filter(({ state }) => state !== "done");
  const kept = tn(
    "This phone keeps {count} unsent entry until you sign in to record again.",
    "This phone keeps {count} unsent entries until you sign in to record again.",
    length,
  );
  return length > 0 && notice("warn", kept);
}

export function signInPage() {
  let pasted = "";
  async function onsubmit() {
    await arrive(takeToken(pasted) ?? pasted.trim());
    if (signing.ready) pasted = "";
  }
  return () =>
    welcome(
      t("Scores and money, right to the chip."),
      h(
        "form.stack",
        { onsubmit },
        h("h2", t("Sign in")),
        textField({
          label: t("Your link"),
          hint: hint(),
          value: pasted,
          onchange: (text) => (pasted = text),
          type: "password",
          pattern: "\\s*[!-~]+\\s*",
          required: true,
        }),
        signing.failure && notice("bad", signing.failure),
        unsentNotice(),
        button(t("Sign in"), null, { type: "submit", kind: "primary wide" }),
      ),
    );
}
