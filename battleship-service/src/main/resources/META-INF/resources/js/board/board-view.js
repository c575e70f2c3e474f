import { element } from "../../common/dom.js";
import { cellsOf, sameCell } from "../fleet.js";
import { texts } from "../texts.js";
import { LETTERS } from "./notation.js";
import { drawShip } from "./ship.js";

/** @import { Cell, Result, Ship, Shot } from "../service.js" */
/** @import { Notation } from "./notation.js" */

/**
 * @typedef {object} Scene
 * @property {number} size
 * @property {Ship[]} [ships]
 * @property {Shot[]} [shots]
 * @property {boolean} [ghosts] whether ships afloat are faint, because the shooter could not see them
 * @property {boolean} [armed] whether a cell may be picked
 * @property {number[][]} [heat]
 * @property {Cell | null} [best]
 * @property {Cell | null} [aimed]
 */

/** @type {Record<string, Cell | undefined>} */
export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

/** A board, drawn as an ARIA grid that is one tab stop. */
export class BoardView {
  /** The layer that holds the ships. */
  ships = element("div", { class: "ships" });
  #host;
  #grid;
  #notation;
  #onPick;
  /** @type {HTMLElement[][]} */
  #cells = [];

  /**
   * @param {HTMLElement} host
   * @param {object} [options]
   * @param {string} [options.titleId] without a title the cells are only a backdrop
   * @param {Notation} [options.notation]
   * @param {(cell: Cell) => void} [options.onPick]
   */
  constructor(host, { titleId, notation = LETTERS, onPick } = {}) {
    this.#host = host;
    this.#notation = notation;
    this.#onPick = onPick;
    this.#grid = element("div", { class: "cells", role: "grid", "aria-labelledby": titleId });
    this.#grid.inert = !titleId;
    if (onPick) this.#grid.setAttribute("aria-describedby", "sea-help");
    host.classList.add("sea");
  }

  /** @param {Scene} scene */
  draw({ size, ships = [], shots = [], ghosts = false, armed = false, heat, best, aimed }) {
    if (size !== this.#cells.length) this.#build(size);
    this.#host.classList.toggle("armed", armed);
    const { states, sunk } = cellStates(size, ships, shots);
    const hottest = Math.max(Number.MIN_VALUE, ...(heat?.flat() ?? []));

    this.#cells.forEach((row, y) =>
      row.forEach((node, x) => {
        const state = states[y][x];
        const chance = heat?.[y][x];
        node.dataset.state = state;
        node.style.setProperty("--warmth", ((chance ?? 0) / hottest).toFixed(3));
        node.classList.toggle("latest", !aimed && sameCell({ x, y }, shots.at(-1)));
        node.classList.toggle("best", sameCell({ x, y }, best));
        node.classList.toggle("aimed", sameCell({ x, y }, aimed));
        const label = [
          node.dataset.cell,
          state !== "unknown" && texts().states[state],
          chance && texts().percent(chance),
        ];
        node.setAttribute("aria-label", label.filter(Boolean).join(", "));
      }),
    );

    this.ships.replaceChildren(
      ...ships.map((ship) => {
        const node = element("div", { class: "ship" });
        node.classList.toggle("sunk", sunk.includes(ship));
        node.classList.toggle("ghost", ghosts);
        return drawShip(node, ship);
      }),
    );
  }

  /** @param {Cell} cell */
  focus({ x, y }) {
    this.#cells[y]?.[x]?.focus();
  }

  /** @param {number} size */
  #build(size) {
    const indexes = [...Array(size).keys()];
    /** @type {(kind: string, mark: (index: number) => string) => HTMLElement} */
    const ruler = (kind, mark) =>
      element(
        "div",
        { class: `ruler ${kind}`, "aria-hidden": true },
        ...indexes.map((i) => element("span", {}, mark(i))),
      );

    this.#cells = indexes.map((y) => indexes.map((x) => this.#cell({ x, y })));
    this.#cells[size - 1][0].tabIndex = 0;
    this.#grid.replaceChildren(...this.#cells.map((row) => element("div", { role: "row" }, ...row)).reverse());
    this.#host.style.setProperty("--size", String(size));
    const water = element("div", { class: "surface" }, this.#grid, this.ships);
    this.#host.replaceChildren(
      element(
        "div",
        { class: "chart" },
        ruler("rows", this.#notation.row),
        water,
        ruler("files", this.#notation.column),
      ),
    );
  }

  /** @param {Cell} cell */
  #cell(cell) {
    const node = element("div", {
      class: "cell",
      role: "gridcell",
      tabindex: -1,
      "data-cell": this.#notation.name(cell),
    });
    node.addEventListener("click", () => this.#onPick?.(cell));
    node.addEventListener("focus", () => {
      this.#grid.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
      node.tabIndex = 0;
    });
    node.addEventListener("keydown", (event) => {
      const step = ARROWS[event.key];
      if (step) this.focus({ x: cell.x + step.x, y: cell.y + step.y });
      else if (event.key === "Enter" || event.key === " ") node.click();
      else return;
      event.preventDefault();
    });
    return node;
  }
}

/**
 * What each cell holds, and which ships are sunk.
 * @param {number} size
 * @param {Ship[]} ships
 * @param {Shot[]} shots
 */
function cellStates(size, ships, shots) {
  /** @type {(Result | "ship" | "unknown")[][]} */
  const states = Array.from({ length: size }, () => Array(size).fill("unknown"));
  for (const { x, y, result } of shots) states[y][x] = result === "water" ? "water" : "hit";
  // On a practice board, a ship may be added where a shot found water.
  for (const { x, y } of ships.flatMap(cellsOf)) if (states[y][x] !== "hit") states[y][x] = "ship";
  const sunk = ships.filter((ship) => cellsOf(ship).every(({ x, y }) => states[y][x] === "hit"));
  for (const { x, y } of sunk.flatMap(cellsOf)) states[y][x] = "sunk";
  return { states, sunk };
}
