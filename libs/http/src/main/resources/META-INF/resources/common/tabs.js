import { byId } from "./dom.js";

/**
 * Drives an ARIA tab list, whose tabs name their panels in aria-controls.
 * @param {HTMLElement} list
 * @param {(panelId: string) => void} onSelect
 * @returns {(panelId: string) => void} selects a tab
 */
export function startTabs(list, onSelect) {
  const tabs = [...list.querySelectorAll("button")];
  const panelOf = (/** @type {Element} */ tab) => tab.getAttribute("aria-controls") ?? "";

  /** @param {string} panelId */
  function select(panelId) {
    for (const tab of tabs) {
      const selected = panelOf(tab) === panelId;
      tab.setAttribute("aria-selected", String(selected));
      tab.tabIndex = selected ? 0 : -1;
      byId(panelOf(tab), HTMLElement).hidden = !selected;
    }
    onSelect(panelId);
  }

  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => select(panelOf(tab)));
    tab.addEventListener("keydown", (event) => {
      const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      if (target === undefined) return;
      event.preventDefault();
      const next = tabs[(target + tabs.length) % tabs.length];
      next.focus();
      select(panelOf(next));
    });
  });
  return select;
}
