import { button, element } from "../../common/dom.js";
import { update } from "../redraw.js";
import { isFound } from "./names.js";
import { placeName } from "./places.js";
import { texts } from "./texts.js";

/** @import { Lineup, Slot } from "./places.js" */

const MOST_LISTED = 4;

/** Finds people in a line-up by name. */
export class Search {
  #input = element("input", { type: "search", autocomplete: "off", enterkeyhint: "search" });
  #results = element("div", { class: "row", role: "status" });
  node = element("div", { class: "search" }, this.#input, this.#results);
  /** @type {Slot[]} */
  found = [];
  #onShow;

  /**
   * @param {() => void} onType
   * @param {(slotId: string) => void} onShow
   */
  constructor(onType, onShow) {
    this.#onShow = onShow;
    this.#input.addEventListener("input", onType);
    this.#input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !this.found.length) return;
      event.preventDefault();
      onShow(this.found[0].id);
    });
  }

  /** @param {Lineup} lineup */
  draw({ slots, unplaced }) {
    const typed = this.#input.value.trim();
    const isWanted = (/** @type {string | null | undefined} */ name) => Boolean(typed && name && isFound(name, typed));
    this.#input.placeholder = this.#input.ariaLabel = texts().findPerson;
    this.found = slots.filter(({ name }) => isWanted(name));
    const results = [
      ...this.found.map((slot) =>
        button(
          { class: "chip", "data-key": slot.id },
          () => this.#onShow(slot.id),
          `${slot.name} · ${placeName(slot)}`,
        ),
      ),
      ...unplaced.filter(isWanted).map((name) => hint(`${name} · ${texts().noPlace}`)),
    ];
    update(
      this.#results,
      ...results.slice(0, MOST_LISTED),
      results.length > MOST_LISTED && hint(texts().andMore(results.length - MOST_LISTED)),
      typed && !results.length && hint(texts().nobodyFound),
    );
  }
}

/** @param {string} text */
const hint = (text) => element("span", { class: "hint" }, text);
