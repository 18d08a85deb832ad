import { session, signIn } from "../data/session.js";
import { button, notice, textField } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { welcome } from "./frame.js";

const tokenIn = (pasted) => /token=([^&\s]+)/.exec(pasted)?.[1] ?? pasted.trim();

export function signInPage() {
  let pasted = "";
  async function onsubmit() {
    await signIn(tokenIn(pasted));
    if (session.me) pasted = "";
  }
  return () =>
    welcome(
      "Scores and money, right to the chip.",
      h(
        "form.stack",
        { onsubmit },
        h("h2", "Sign in"),
        textField({
          label: "Token or sign-in link",
          hint: "The server prints a link when it starts. At a table, scan the owner's QR code instead.",
          value: pasted,
          onchange: (text) => (pasted = text),
          type: "password",
          pattern: "\\s*[!-~]+\\s*",
          required: true,
        }),
        session.failure && notice("bad", session.failure),
        button("Sign in", null, { type: "submit", kind: "primary wide" }),
      ),
    );
}
