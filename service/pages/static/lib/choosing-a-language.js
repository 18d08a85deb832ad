// The phone's own language, unless its owner has chosen another.

import { read, write } from "../data/storage.js";
import { language } from "./language.js";

/** Before any other module is loaded, since they put their labels into words as they load. */
export async function takeUpTheLanguage() {
  const wanted = [read("language"), ...navigator.languages].filter(Boolean);
  language.names = JSON.parse(
    document.querySelector("meta[name=languages]")?.getAttribute("content") ?? "{}",
  );
  const code = wanted.map(withoutRegion).find((one) => one in language.names) ?? "en";
  try {
    if (code !== "en") {
      language.catalogue = await (await fetch(new URL(`../words/${code}.json`, import.meta.url))).json();
    }
    language.code = code;
  } catch {
    // English is better than no page.
  }
  const own = navigator.languages.find((one) => withoutRegion(one) === language.code);
  // A phone in a language that we lack keeps its own numbers and dates.
  language.locale = own ?? (read("language") ? language.code : undefined);
  document.documentElement.lang = language.code;
}

/** @param {string} code */
export function switchTo(code) {
  write("language", code);
  location.reload();
}

/** @param {string} tag */
const withoutRegion = (tag) => tag.split("-")[0];
