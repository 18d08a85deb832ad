import { h } from "./dom.js";

const SHOWN_FOR = { plain: 3500, bad: 8000 };

/** A passing word, which screen readers announce. Nothing that must be acted on belongs here. */
export function toast(text, tone = "plain") {
  const element = h(".toast", { class: tone }, text);
  document.getElementById("toasts").replaceChildren(element);
  setTimeout(() => element.remove(), SHOWN_FOR[tone]);
}
