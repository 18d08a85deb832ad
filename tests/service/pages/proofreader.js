// Reads whatever a page shows or says to a screen reader, however briefly, and complains to the console.

const JARGON = [
  /`[^`]+`/,
  /\b[a-z]+_[a-z\d_]+\b/,
  /\b((10|[2-9AJCQK])[SHDC]|T\d\d?|FOOL)\b/,
  /\b(undefined|null|NaN|[Tt]okens?)\b/,
  /\[object|\{\w+\}/,
];
const SPOKEN = ["aria-label", "title", "placeholder", "alt"];
// A game's definition, a file's name and a link are shown as they are written.
const VERBATIM = "code, pre, textarea, noscript, [translate=no]";

/** `foreign` are words that the reader's language lacks. What users have `written` is never translated. */
export default function proofread(foreign, written) {
  const said = new Set();
  const strangers = new Set(foreign);

  function read(text) {
    if (!text || said.has(text)) return;
    said.add(text);
    const ours = written.reduce((rest, theirs) => rest.replaceAll(theirs, " "), text);
    const words = ours.toLowerCase().match(/\p{L}+/gu) ?? [];
    const fault =
      JARGON.map((kind) => kind.exec(text)?.[0]).find(Boolean) ?? words.find((word) => strangers.has(word));
    if (fault) console.error(`A player should not meet “${fault}”, in: ${text}`);
  }

  function visit(node) {
    const element = node.nodeType === Node.ELEMENT_NODE ? node : node.parentElement;
    if (!element || element.closest(VERBATIM)) return;
    if (element.closest("[lang]")?.lang !== document.documentElement.lang) return;
    if (node !== element) return read(node.data);
    for (const name of SPOKEN) read(element.getAttribute(name));
    node.childNodes.forEach(visit);
  }

  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes)
      (type === "childList" ? addedNodes : [target]).forEach(visit);
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: SPOKEN });
}
