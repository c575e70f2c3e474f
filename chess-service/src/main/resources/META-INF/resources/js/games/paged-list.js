import { byId } from "../../common/dom.js";
import { onLanguageChange } from "../../common/language.js";

const PAGE_SIZE = 25;

/**
 * Lists items a page at a time, since a file may give thousands.
 * @template T
 */
export class PagedList {
  #list;
  #more;
  #row;
  #limit = PAGE_SIZE;
  /** @type {T[]} */
  #items = [];

  /**
   * @param {string} name its elements are #name-list and #name-more
   * @param {(item: T) => HTMLElement} row
   */
  constructor(name, row) {
    this.#list = byId(`${name}-list`, HTMLElement);
    this.#more = byId(`${name}-more`, HTMLElement);
    this.#row = row;
    this.#more.addEventListener("click", () => {
      this.#limit += PAGE_SIZE;
      this.#extend();
    });
    onLanguageChange(() => this.redraw());
  }

  /**
   * Rows that are already right stay in place, so that they can be used while a file is still being read.
   * @param {T[]} items
   */
  show(items) {
    if (this.#items.slice(0, this.#limit).some((item, index) => item !== items[index])) {
      this.#limit = PAGE_SIZE;
      this.#list.replaceChildren();
    }
    this.#items = [...items];
    this.#extend();
  }

  redraw() {
    this.#list.replaceChildren();
    this.#extend();
  }

  #extend() {
    this.#list.append(...this.#items.slice(this.#list.childElementCount, this.#limit).map(this.#row));
    this.#more.hidden = this.#items.length <= this.#limit;
  }
}
