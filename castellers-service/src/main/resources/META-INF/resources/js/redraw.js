import { byId } from "../common/dom.js";

/**
 * Replaces an element's content. The focus passes to the new control with the same data-key.
 * @param {string} id
 * @param {(Node | string)[]} children
 */
export function redraw(id, children) {
  const container = byId(id, HTMLElement);
  keepingFocus(container, () => container.replaceChildren(...children));
}

/**
 * Like redraw, for a list that changes while it is being used. A child that looks as before is left alone, so a tap
 * or an open menu on it goes on. It keeps its listeners too, which must depend only on what it shows and its data-key.
 * @param {string} id
 * @param {Element[]} children
 */
export function patch(id, children) {
  const container = byId(id, HTMLElement);
  const before = new Map([...container.children].map((child) => [child.getAttribute("data-key"), child]));
  const after = children.map((child) => {
    const old = before.get(child.getAttribute("data-key"));
    return old?.isEqualNode(child) ? old : child;
  });
  keepingFocus(container, () => {
    const kept = new Set(after);
    for (const child of [...container.children]) if (!kept.has(child)) child.remove();
    let next = container.firstElementChild;
    for (const child of after) {
      if (child === next) next = next.nextElementSibling;
      else container.insertBefore(child, next);
    }
  });
}

/**
 * Replaces an element's content only if it differs, so that a live change does not swallow a tap or make a screen
 * reader repeat itself.
 * @param {Element} container
 * @param {...(Node | string | false | null | undefined)} content
 */
export function update(container, ...content) {
  const wanted = document.createDocumentFragment();
  wanted.append(...content.flatMap((node) => node || []));
  const shown = container.childNodes;
  const isSame = [...wanted.childNodes].every((node, index) => node.isEqualNode(shown[index] ?? null));
  if (isSame && shown.length === wanted.childNodes.length) return;
  keepingFocus(container, () => container.replaceChildren(wanted));
}

/**
 * Leaves the same text alone, which a screen reader would otherwise announce again.
 * @type {(id: string, text: string) => void}
 */
export function setText(id, text) {
  const node = byId(id, HTMLElement);
  if (node.textContent !== text) node.textContent = text;
}

/** @type {(container: Element, change: () => void) => void} */
function keepingFocus(container, change) {
  const key = container.querySelector(":focus")?.getAttribute("data-key");
  change();
  const heir = key && container.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}
