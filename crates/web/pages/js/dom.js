// Builds elements. Text only ever goes in as text.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | EventListener>} Attributes */

/** @param {Child[]} children */
export function nodes(children) {
  return children
    .flat()
    .flatMap((child) => (child instanceof Node ? [child] : child || child === 0 ? [new Text(String(child))] : []));
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

/**
 * An HTML element. A function under a name such as `onclick` listens to that event.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const h = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes: Attributes, ...children: Child[]) => SVGElement} */
export const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(classes: string, ...children: Child[]) => HTMLElement} */
export const box = (classes, ...children) => h("div", { class: classes }, ...children);

/** @type {(...children: Child[]) => HTMLElement} */
export const soft = (...children) => h("p", { class: "soft" }, ...children);

/** @type {(label: Child, act: () => unknown, attributes?: Attributes) => HTMLButtonElement} */
export const button = (label, act, attributes = {}) =>
  h("button", { type: "button", onclick: () => act(), ...attributes }, label);

/** @type {(label: Child, href: string, classes?: string) => HTMLElement} */
export const link = (label, href, classes = "") => h("a", { href, class: `button ${classes}` }, label);

/** @type {(headings: string[], rows: Child[][]) => HTMLTableElement} */
export const grid = (headings, rows) =>
  h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map((cells) =>
        h(
          "tr",
          {},
          cells.map((cell) => h("td", {}, cell)),
        ),
      ),
    ),
  );

/**
 * Replaces what an element holds, and keeps the focus on the control of the same name.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function redraw(parent, ...children) {
  const name = (/** @type {Element} */ control) =>
    control.getAttribute("name") ?? control.getAttribute("aria-label") ?? control.textContent;
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  parent.replaceChildren(...nodes(children));
  if (!focused || focused === parent) return;
  const twin = [...parent.querySelectorAll(`${focused.tagName}:not(:disabled)`)].find(
    (control) => name(control) === name(focused),
  );
  (twin instanceof HTMLElement ? twin : parent).focus({ preventScroll: true });
}
