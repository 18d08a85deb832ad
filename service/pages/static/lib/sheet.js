// Modal sheets: they rise from the foot of a phone, and sit in the middle of a wide screen.

import { button, iconButton, notice } from "./controls.js";
import { h, mount } from "./dom.js";
import { t } from "./language.js";

/** Shows `view(close)`, redrawn like any page. Resolves to what `close` is given, or null if dismissed. */
export function sheet(title, view) {
  const dialog = h("dialog.sheet", { "aria-label": title });
  let answer = null;
  const close = (value = null) => {
    answer = value;
    dialog.close();
  };
  const unmount = mount(dialog, () => [
    h(
      "header.sheet-head",
      h("h2", title),
      iconButton("close", t("Close"), () => close()),
    ),
    h(".sheet-body.stack", view(close)),
  ]);
  dialog.addEventListener("mousedown", (event) => event.target === dialog && event.detail < 2 && close());
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      unmount();
      dialog.remove();
      resolve(answer);
    }),
  );
}

/** A sheet with `fields()` and one button. It stays open, with the reason, if `submit` fails. */
export function formSheet(title, { fields, submit, label = t("Save"), ready = () => true, kind = "primary" }) {
  let failure = null;
  return sheet(title, (close) => {
    const onsubmit = async () => {
      try {
        close((await submit()) ?? true);
      } catch (error) {
        failure = error.message;
      }
    };
    return h(
      "form.stack",
      { onsubmit },
      fields(),
      failure && notice("bad", failure),
      button(label, null, { type: "submit", kind: `${kind} wide`, disabled: !ready() }),
    );
  });
}

/** Resolves to true once the reader has agreed and `act` has succeeded. */
export const confirmed = (title, text, label, act = () => true) =>
  formSheet(title, { fields: () => h("p", text), submit: act, label, kind: "danger" });

export function closeSheets() {
  for (const dialog of document.querySelectorAll("dialog.sheet")) dialog.close();
}
