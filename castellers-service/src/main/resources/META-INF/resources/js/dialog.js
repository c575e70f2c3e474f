import { element } from "../common/dom.js";

/**
 * Opens a modal dialog, which leaves the page when it closes.
 * @param {HTMLElement} parent
 * @param {string} title
 * @param {...Node} content
 */
export function openModal(parent, title, ...content) {
  const heading = element("h2", { tabindex: -1, autofocus: "" }, title);
  const dialog = element(
    "dialog",
    { class: "card", "aria-label": title },
    element("div", { class: "stack" }, heading, ...content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  parent.append(dialog);
  dialog.showModal();
  return dialog;
}
