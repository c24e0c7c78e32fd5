// Describes elements as plain objects, and changes the document to match. An element that is still
// described is kept, so that a field keeps its cursor and an animation is not restarted.
// Strings only ever become text nodes and attribute values, never markup.

/**
 * @typedef {{tag: string, props: Record<string, any>, children: Child[]}} View
 * @typedef {View | string} Child
 * @typedef {Child | false | null | undefined} Maybe
 */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, {key: string, props: Record<string, any>}>} */
const drawn = new WeakMap();

/**
 * @param {string} selector A tag and its classes, such as "p.note".
 * @param {Record<string, any>} [props] Attributes, and also `key`, `style`, `value` and `onEVENT`.
 * @param {...(Maybe | Maybe[])} children
 * @returns {View}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const className = [...classes, props.class].filter(Boolean).join(" ");
  return {
    tag,
    props: { ...props, class: className || undefined, key: `${selector} ${props.key ?? ""}` },
    children: /** @type {Child[]} */ (children.flat().filter(Boolean)),
  };
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  const spare = [...parent.childNodes];
  const nodes = children.map((child) => {
    const key = typeof child === "string" ? undefined : child.props.key;
    const at = spare.findIndex((node) => drawn.get(node)?.key === key);
    return update(at < 0 ? create(parent, child) : spare.splice(at, 1)[0], child);
  });
  // Removed first, so that no kept element has to move. Moving one would take its focus away.
  for (const node of spare) node.remove();
  nodes.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/**
 * @param {Element} parent
 * @param {Child} child
 */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode("");
  const inSvg = child.tag === "svg" || parent.namespaceURI === SVG;
  return inSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/**
 * @param {Node} node
 * @param {Child} child
 */
function update(node, child) {
  if (typeof child === "string") {
    if (node.nodeValue !== child) node.nodeValue = child;
    return node;
  }
  const element = /** @type {HTMLElement} */ (node);
  const before = drawn.get(node)?.props ?? {};
  for (const name of Object.keys({ ...before, ...child.props })) {
    const value = child.props[name];
    if (name !== "key" && (value !== before[name] || name === "value")) set(element, name, value);
  }
  drawn.set(node, { key: child.props.key, props: child.props });
  patch(element, child.children);
  return node;
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {any} value
 */
function set(element, name, value) {
  if (name === "style") {
    // The content security policy forbids style attributes, but allows this.
    for (const property in value) element.style.setProperty(property, value[property]);
  } else if (name === "value" || name.startsWith("on")) {
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value ?? null);
  } else if (value === undefined || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}
