// Measures every piece of text on the page, and says which cannot be read.

const SLACK = 1;
const SMALLEST = 10;
// Pictures of cards, and text that is only for screen readers.
const UNREAD = "svg, select, noscript, .visually-hidden";

export default function illegible() {
  const texts = visibleTexts();
  const faults = texts.flatMap((text) => [spills(text), broken(text), tiny(text)]);
  for (const [place, one] of texts.entries()) {
    for (const other of texts.slice(place + 1)) faults.push(overlap(one, other));
  }
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) {
    faults.push("the page is wider than the phone");
  }
  return [...new Set(faults.filter(Boolean))];
}

function visibleTexts() {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    const { currentNode: node } = walker;
    const element = node.parentElement;
    if (!node.data.trim() || element.closest(UNREAD) || !element.checkVisibility()) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    const boxes = [...range.getClientRects()].map((box) => inked(box, size));
    const layer = lineage(element).find(floats);
    texts.push({
      words: node.data,
      name: `“${node.data}” in ${describe(element)}`,
      element,
      size,
      boxes,
      layer,
    });
  }
  return texts;
}

/** A font's box is taller than its letters. */
function inked({ left, right, top, bottom }, size) {
  const middle = (top + bottom) / 2;
  return { left, right, top: middle - size * 0.4, bottom: middle + size * 0.4 };
}

const lineage = (element) => (element === document.body ? [] : [element, ...lineage(element.parentElement)]);

const describe = (element) => [element.localName, ...element.classList].join(".");

/** The page is meant to pass under it. */
function floats(element) {
  const { position, top, bottom } = getComputedStyle(element);
  return position === "fixed" || (position === "sticky" && (top !== "auto" || bottom !== "auto"));
}

/** Out of any box around it, which is also how text that is cut short shows. */
function spills({ name, element, boxes }) {
  // The masthead keeps to one line, and what it says is also on the page.
  if (element.closest(".masthead .clip")) return null;
  for (const around of lineage(element)) {
    const { display, overflowX, position } = getComputedStyle(around);
    if (overflowX === "auto") break;
    if (display === "contents" || display === "inline") continue;
    const { left, right, top, bottom } = around.getBoundingClientRect();
    const sideways = boxes.some((box) => box.left < left - SLACK || box.right > right + SLACK);
    const upOrDown = boxes.some((box) => box.top < top - SLACK || box.bottom > bottom + SLACK);
    if ((sideways || upOrDown) && isBounded(around, element))
      return `${name} spills from ${describe(around)}`;
    if (position === "absolute" || position === "fixed") break;
  }
  return null;
}

/** A box that only groups others may be overhung on purpose. */
function isBounded(around, element) {
  const { backgroundColor, backgroundImage, overflowX } = getComputedStyle(around);
  const painted = backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none";
  return around === element || painted || overflowX !== "visible" || around.matches("li, td, th");
}

/** A figure, or a word of a common length, is never split between lines. */
function broken({ name, words, boxes }) {
  const isShort = /^([+−]?[\d,.]+|\p{L}{1,10})$/u.test(words);
  return isShort && boxes.some((box) => box.top > boxes[0].bottom) && `${name} is split`;
}

const tiny = ({ name, size }) => size < SMALLEST && `${name} is ${size} px high`;

function overlap(one, other) {
  const cross = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const apart = one.layer !== other.layer || one.element.closest(".masthead .clip");
  const overlaps = !apart && one.boxes.some((a) => other.boxes.some((b) => cross(a, b)));
  return overlaps && `${one.name} overlaps ${other.name}`;
}
