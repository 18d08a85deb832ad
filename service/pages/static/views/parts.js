// Pieces that many pages share.

import { download, withQuery } from "../data/api.js";
import { button, notice } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/language.js";

export function go(path) {
  location.hash = path;
}

export const panel = (title, ...children) =>
  h("section.panel.stack", { key: title, "aria-label": title }, h("h2", title), children);

/** A panel with controls beside its title. */
export const panelWith = (title, controls, ...children) =>
  h(
    "section.panel.stack",
    { key: title, "aria-label": title },
    h(".panel-head", h("h2", title), h(".row", controls)),
    children,
  );

/** Side by side on a wide screen. */
export const columns = (first, second) => h(".columns", h(".stack", first), h(".stack", second));

export const empty = (text, ...more) => h(".empty", h("p", text), more);

export const waiting = (progress) =>
  h(".empty", h("progress", { "aria-label": t("Loading"), ...(progress && { value: progress }) }));

/** `view(value)` once `loading` has one. */
export function loaded(loading, view) {
  if (loading.error)
    return notice(
      "bad",
      loading.error.message,
      h("div", button(t("Try again"), loading.reload, { kind: "small" })),
    );
  return loading.value === undefined ? waiting(loading.progress) : view(loading.value);
}

export const list = (rows) =>
  h(
    "ul.list",
    rows.filter(Boolean).map((row) => h("li", row)),
  );

/** A row of a list. With `href` or `onclick`, the whole row is the control. */
export function item({ title, detail, before, after, href, onclick, label }) {
  const content = [before, h("span.grow", h("span.title", title), detail && h("span.hint", detail)), after];
  if (!href && !onclick) return h(".item", content);
  return h(
    href ? "a.item" : "button.item",
    { href, onclick, "aria-label": label },
    content,
    h("span.onward", icon("forward")),
  );
}

/** `head` is the columns' titles; each row's first cell names it. A wide one scrolls within itself. */
export const grid = (label, head, rows) =>
  h(
    ".scrolls",
    { role: "group", "aria-label": label, tabindex: 0 },
    h(
      "table.grid",
      h(
        "thead",
        h(
          "tr",
          head.map((title) => h("th", { scope: "col" }, title)),
        ),
      ),
      h(
        "tbody",
        rows.map(([name, ...cells]) =>
          h(
            "tr",
            h("th", { scope: "row" }, name),
            cells.map((cell) => h("td", cell)),
          ),
        ),
      ),
    ),
  );

export const sheetButtons = (name, path, query, formats = ["csv", "xlsx"]) =>
  formats.map((format) =>
    button(format.toUpperCase(), () => download(withQuery(path, { ...query, format }), `${name}.${format}`), {
      kind: "small",
      "aria-label": t("{name} as {format}", { name, format: format.toUpperCase() }),
    }),
  );

/** A map from the API may lack a player, and a player may be called "constructor". */
export const own = (map, name) => (map && Object.hasOwn(map, name) ? map[name] : undefined);
