// A view is a function that builds elements from plain state. After every event handler, and on
// `redraw()`, each mounted view runs again and the page is patched to match, so focus, scroll and
// half-typed input stay. The elements that a view builds may be thrown away after patching: reach the
// live one by `event.currentTarget`, never by a variable.

import { patchChildren, specs, wire } from "./patch.js";

const SVG = "http://www.w3.org/2000/svg";
const mounted = new Map();
let due = false;

/**
 * h("button.button.primary", { onclick, disabled, "aria-pressed": true }, "Save")
 *
 * Props are optional, and are attributes except for: `on…` handlers (one that returns a promise is not
 * run again until that settles); `class` (a string, or { name: condition }); `style` ({ "--x": 1 });
 * `key` (identity among siblings); `value` and `checked` (the field is held to them; `reads` says which
 * texts count as the same value). Children are nodes, text or lists; null and false are skipped.
 */
export const h = (selector, ...rest) => build((tag) => document.createElement(tag), selector, rest);

export const svg = (selector, ...rest) => build((tag) => document.createElementNS(SVG, tag), selector, rest);

/** Places an element that looks after itself: it is never patched, only replaced by another. */
export function kept(element) {
  const place = document.createComment("");
  specs.set(place, { kept: element });
  specs.set(element, { ...specs.get(element), kept: element });
  return place;
}

/** Keeps `root` filled by `view`, until the returned function is called. */
export function mount(root, view) {
  mounted.set(root, view);
  draw(root, view);
  return () => mounted.delete(root);
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    mounted.forEach((view, root) => draw(root, view));
  });
}

function draw(root, view) {
  patchChildren(root, nodes([view()]));
}

function build(create, selector, rest) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag || "div");
  const hasProps = rest[0]?.constructor === Object;
  const { key, style, value, checked, reads, class: more, ...props } = hasProps ? rest[0] : {};
  const spec = { key, style, value, checked, reads, handlers: {} };

  classes.push(typeof more === "string" ? more : Object.keys(more ?? {}).filter((name) => more[name]));
  const className = classes.flat().join(" ").trim();
  if (className) element.setAttribute("class", className);
  if (tag === "button") element.type = "button";
  for (const [name, given] of Object.entries(props)) {
    if (given == null) continue;
    if (name.startsWith("on")) spec.handlers[name.slice(2)] = given && redrawing(given);
    else if (name.startsWith("aria-")) element.setAttribute(name, given);
    else if (given !== false) element.setAttribute(name, given === true ? "" : given);
  }
  element.append(...nodes(rest.slice(hasProps ? 1 : 0)));
  wire(element, spec);
  return element;
}

const nodes = (children) =>
  children
    .flat(Infinity)
    .filter((child) => child != null && typeof child !== "boolean" && child !== "")
    .map((child) => (child instanceof Node ? child : document.createTextNode(child)));

const busy = new WeakSet();

// A failure is left to reach `unhandledrejection`, where the app shows it.
const redrawing = (handler) => async (event) => {
  const element = event.currentTarget;
  const presses = event.type === "click" || event.type === "submit";
  if (event.type === "submit") event.preventDefault();
  if (presses && busy.has(element)) return;
  const outcome = handler(event);
  redraw();
  if (!(outcome instanceof Promise)) return;
  if (presses) busy.add(element);
  await outcome.finally(() => {
    busy.delete(element);
    redraw();
  });
};
