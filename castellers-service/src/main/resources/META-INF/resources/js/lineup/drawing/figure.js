import { svgElement } from "../../../common/dom.js";
import { update } from "../../redraw.js";
import { groupOf } from "../places.js";
import { roundedPath } from "./geometry.js";
import { drawLabel } from "./label.js";

/** @import { Slot } from "../places.js" */
/** @import { Box, Vector } from "./geometry.js" */

/** @typedef {{slot: Slot, at: Vector, angle: number, shape: Vector[]}} Tile its shape is around the origin, unturned */
/** @typedef {{text: string, kind: string, x: number, y: number}} Caption */
/** @typedef {{tiles: Tile[], captions: Caption[], box: Box}} Plan */
/**
 * How a place is shown.
 * @typedef {object} Look
 * @property {string} label
 * @property {string} [note]
 * @property {string} [spoken]
 * @property {string[]} [states] classes of drawing.css
 * @property {boolean} [warned]
 * @property {boolean} [pinned]
 */

const CORNER_RADIUS = 16;

/** One SVG of places. Each keeps its element from one drawing to the next, and with it the focus. */
export class Figure {
  /** @type {Tile[]} */
  tiles = [];
  #captions = svgElement("g", { class: "captions", "aria-hidden": true });
  node = svgElement("svg", { class: "figure", role: "group" }, this.#captions);
  /** @type {Map<string, {node: SVGGElement, drawn: string}>} */
  #places = new Map();

  /**
   * @param {Plan} plan
   * @param {(slot: Slot) => Look} lookOf
   */
  draw({ tiles, captions }, lookOf) {
    this.tiles = tiles;
    const wanted = new Set(tiles.map(({ slot }) => slot.id));
    for (const [id, { node }] of this.#places) {
      if (wanted.has(id)) continue;
      node.remove();
      this.#places.delete(id);
    }
    for (const tile of tiles) this.#drawPlace(tile, lookOf(tile.slot));
    update(this.#captions, ...captions.map(({ text, kind, x, y }) => svgElement("text", { class: kind, x, y }, text)));
  }

  /** @param {string | undefined} id */
  nodeOf(id) {
    return this.#places.get(id ?? "")?.node;
  }

  /** @param {string | null | undefined} id */
  tileOf(id) {
    return this.tiles.find(({ slot }) => slot.id === id);
  }

  /**
   * @param {Tile} tile
   * @param {Look} look
   */
  #drawPlace({ slot, at, angle, shape }, { label, note = "", spoken = label, states = [], warned, pinned }) {
    const place = this.#places.get(slot.id) ?? this.#addPlace(slot);
    place.node.setAttribute("class", ["place", ...states].join(" "));
    // Named as it is written, so that it can be chosen by voice.
    place.node.ariaLabel = label ? `${label} ${note}`.trim() : spoken;
    place.node.ariaDescription = label ? spoken : null;
    const drawn = JSON.stringify([at, angle, shape, label, note, warned, pinned]);
    if (drawn === place.drawn) return;
    place.drawn = drawn;
    place.node.setAttribute("transform", `translate(${at.x} ${at.y}) rotate(${angle})`);
    place.node.replaceChildren(
      svgElement("path", { class: "ground", d: roundedPath(shape, CORNER_RADIUS) }),
      ...(label ? drawLabel(label, note, shape) : []),
      ...(pinned ? [sign("pin", "◆", shape, -1)] : []),
      ...(warned ? [sign("warning", "!", shape, 1)] : []),
    );
  }

  /** @param {Slot} slot */
  #addPlace(slot) {
    const node = svgElement("g", { role: "img", "data-slot": slot.id, "data-group": groupOf(slot) });
    const place = { node, drawn: "" };
    this.node.append(node);
    this.#places.set(slot.id, place);
    return place;
  }
}

/**
 * A small sign in a lower corner of a shape.
 * @type {(kind: string, symbol: string, shape: Vector[], side: -1 | 1) => Element}
 */
function sign(kind, symbol, shape, side) {
  const reach = (/** @type {Vector} */ { x, y }) => side * x + 2 * y;
  const corner = shape.reduce((one, other) => (reach(other) > reach(one) ? other : one));
  const transform = `translate(${corner.x - side * 16} ${corner.y - 16})`;
  return svgElement(
    "g",
    { class: `sign ${kind}`, transform },
    svgElement("circle", { r: 14 }),
    svgElement("text", {}, symbol),
  );
}
