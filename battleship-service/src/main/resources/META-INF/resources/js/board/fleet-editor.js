import { element } from "../../common/dom.js";
import { clashes, moved, rotated } from "../fleet.js";
import { texts } from "../texts.js";
import { LETTERS } from "./notation.js";
import { ARROWS, BoardView } from "./board-view.js";
import { drawShip } from "./ship.js";

/** @import { Rules, Ship } from "../service.js" */

/** A board whose ships are buttons: dragging or an arrow key moves one, and pressing it turns it. */
export class FleetEditor {
  /** @type {Ship[]} */
  fleet = [];
  /** @type {HTMLElement[]} */
  #buttons = [];
  #view;
  #rules;
  #onChange;

  /**
   * @param {HTMLElement} host
   * @param {Rules} rules
   * @param {() => void} onChange
   */
  constructor(host, rules, onChange) {
    this.#rules = rules;
    this.#onChange = onChange;
    this.#view = new BoardView(host);
    this.#view.draw({ size: rules.size });
    this.#buttons = rules.fleet.map((_, index) => this.#button(index));
  }

  /** @param {Ship[]} fleet */
  show(fleet) {
    if (!this.fleet.length) this.#view.ships.append(...this.#buttons.slice(0, fleet.length));
    this.fleet = fleet;
    fleet.forEach((ship, index) => {
      const node = drawShip(this.#buttons[index], ship);
      const clashing = clashes(ship, fleet, this.#rules);
      node.classList.toggle("clashing", clashing);
      node.setAttribute("aria-label", texts().ship(ship, LETTERS.name(ship), clashing));
    });
  }

  /**
   * @param {number} index
   * @param {Ship} ship
   */
  #put(index, ship) {
    this.show(this.fleet.with(index, ship));
    this.#onChange();
  }

  /** @param {number} index */
  #button(index) {
    const { size } = this.#rules;
    const node = element("button", { type: "button", class: "ship" });
    /** @type {{ship: Ship, from: PointerEvent} | null} */
    let grip = null;
    let dragged = false;

    node.addEventListener("pointerdown", (event) => {
      grip = { ship: this.fleet[index], from: event };
      dragged = false;
      node.setPointerCapture(event.pointerId);
    });
    node.addEventListener("pointermove", ({ clientX, clientY }) => {
      if (!grip) return;
      const { ship, from } = grip;
      const cellWidth = this.#view.ships.clientWidth / size;
      const right = Math.round((clientX - from.clientX) / cellWidth);
      const up = Math.round((from.clientY - clientY) / cellWidth);
      dragged ||= right !== 0 || up !== 0;
      if (dragged) this.#put(index, moved(ship, { x: ship.x + right, y: ship.y + up }, size));
    });
    node.addEventListener("lostpointercapture", () => (grip = null));
    node.addEventListener("click", ({ detail }) => {
      const endsDrag = dragged && detail > 0;
      if (!endsDrag) this.#put(index, rotated(this.fleet[index], size));
    });
    node.addEventListener("keydown", (event) => {
      const step = ARROWS[event.key];
      if (!step) return;
      event.preventDefault();
      const ship = this.fleet[index];
      this.#put(index, moved(ship, { x: ship.x + step.x, y: ship.y + step.y }, size));
    });
    return node;
  }
}
