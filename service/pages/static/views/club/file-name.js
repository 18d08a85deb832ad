import { h } from "../../lib/dom.js";

/** A file's name is in no language. @param {string} name */
export const fileName = (name) => h("span", { translate: "no" }, name);
