/**
 * Replaces an element's content only if it differs, so that a live change does not swallow a tap or make a screen
 * reader repeat itself. The focus passes to the new control with the same data-key.
 * @param {Element} container
 * @param {...(Node | string | false | null | undefined)} content
 */
export function patch(container, ...content) {
  const wanted = document.createDocumentFragment();
  wanted.append(...content.flatMap((node) => node || []));
  const shown = container.childNodes;
  const isSame = [...wanted.childNodes].every((node, index) => node.isEqualNode(shown[index] ?? null));
  if (isSame && shown.length === wanted.childNodes.length) return;
  const key = container.querySelector(":focus")?.getAttribute("data-key");
  container.replaceChildren(wanted);
  const heir = key && container.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}
