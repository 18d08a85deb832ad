// Makes live elements match freshly built ones, touching only what differs.

/** What `h` was told about an element that attributes cannot hold. */
export const specs = new WeakMap();

function dispatch(event) {
  specs.get(this).handlers[event.type]?.call?.(this, event);
}

export function wire(element, spec) {
  const before = specs.get(element)?.style ?? {};
  specs.set(element, spec);
  for (const type in spec.handlers) element.addEventListener(type, dispatch);
  // Through the CSSOM, since the Content-Security-Policy forbids style attributes.
  for (const name in { ...before, ...spec.style }) element.style.setProperty(name, spec.style?.[name] ?? "");
  if (spec.checked !== undefined) element.checked = Boolean(spec.checked);
  if (spec.value !== undefined) {
    const text = String(spec.value ?? "");
    const reads = spec.reads ?? String;
    // An option with no value of its own answers with its text, so it is always given one.
    if (element.tagName === "OPTION") element.setAttribute("value", text);
    else if (reads(element.value) !== reads(text)) element.value = text;
  }
}

export function patchChildren(parent, wanted) {
  const spare = grouped(parent.childNodes);
  const pairs = wanted.map((fresh) => [spare.get(identity(fresh))?.shift(), fresh]);
  // Removed first, so that what stays need not move: moving an element takes its focus away.
  for (const unwanted of [...spare.values()].flat()) unwanted.remove();
  let place = parent.firstChild;
  for (const [live, fresh] of pairs) {
    const node = live ? patched(live, fresh) : unpacked(fresh);
    if (node === place) place = place.nextSibling;
    else parent.insertBefore(node, place);
  }
}

function grouped(children) {
  const groups = new Map();
  for (const child of children) {
    const name = identity(child);
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name).push(child);
  }
  return groups;
}

function identity(node) {
  const spec = specs.get(node);
  return spec?.kept ?? `${node.nodeName} ${node.classList?.[0]} ${spec?.key}`;
}

function patched(live, fresh) {
  if (live === fresh || specs.get(fresh)?.kept) return live;
  if (live.nodeType !== Node.ELEMENT_NODE) {
    if (live.data !== fresh.data) live.data = fresh.data;
    return live;
  }
  // Whether a disclosure is open is the reader's choice.
  const isOurs = (name) => name !== "style" && !(name === "open" && live.tagName === "DETAILS");
  for (const name of live.getAttributeNames()) {
    if (isOurs(name) && !fresh.hasAttribute(name)) live.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (isOurs(name) && live.getAttribute(name) !== value) live.setAttribute(name, value);
  }
  patchChildren(live, [...fresh.childNodes]);
  wire(live, specs.get(fresh) ?? { handlers: {} });
  return live;
}

/** A new node, with the elements that `kept` stands for put in their places. */
function unpacked(node) {
  const walker = document.createTreeWalker(node, NodeFilter.SHOW_COMMENT);
  const places = [];
  while (walker.nextNode()) places.push(walker.currentNode);
  for (const place of places) place.replaceWith(specs.get(place)?.kept ?? place);
  return specs.get(node)?.kept ?? node;
}
