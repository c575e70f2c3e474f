import { between, lengthOf, viewBoxOf } from "./geometry.js";

/** @import { Box, Vector } from "./geometry.js" */

/** The least of the drawing that the view shows across: about five cordons. */
const CLOSEST = 500;
/** How many pixels a finger may slip and still tap. */
const SLIP = 8;
export const STEP = 1.5;

/** Zooms and pans an SVG by pinch, drag and wheel. */
export class Zoom {
  #svg;
  /** @type {Box} */
  #whole = { x: 0, y: 0, width: 1, height: 1 };
  #scale = 1;
  #centre = { x: 0, y: 0 };
  /** @type {Map<number, Vector>} where each pointer that is down was last seen */
  #pointers = new Map();
  #isDragging = false;

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.#svg = svg;
    svg.addEventListener("wheel", (event) => this.#turnWheel(event), { passive: false });
    svg.addEventListener("pointerdown", (event) => {
      if (event.isPrimary) this.#pointers.clear();
      this.#isDragging = !event.isPrimary;
      this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    svg.addEventListener("pointermove", (event) => this.#move(event));
    svg.addEventListener("pointerup", ({ pointerId }) => this.#pointers.delete(pointerId));
    svg.addEventListener("pointercancel", ({ pointerId }) => this.#pointers.delete(pointerId));
    // The end of a drag is not a tap on a place.
    svg.addEventListener("click", (event) => this.#isDragging && event.detail && event.stopPropagation(), true);
  }

  /** @param {Box} whole */
  frame(whole) {
    this.#whole = whole;
    this.#show(this.#scale, this.#centre);
  }

  /**
   * @param {number} factor
   * @param {Vector} [fixed] the point of the drawing that stays where it is
   */
  by(factor, fixed = this.#centre) {
    const scale = this.#allowed(this.#scale * factor);
    const { x, y } = between(fixed, this.#centre);
    this.#show(scale, { x: fixed.x + (x * this.#scale) / scale, y: fixed.y + (y * this.#scale) / scale });
  }

  reset() {
    this.#show(1, this.#centre);
  }

  /**
   * Centres a point, and comes close enough to read the names around it.
   * @param {Vector} point
   */
  closeIn(point) {
    this.#show(Math.max(this.#scale, this.#whole.width / (2 * CLOSEST)), point);
  }

  /**
   * Pans only if a point is near the edge of the view, or beyond it.
   * @param {Vector} point
   */
  keepInView(point) {
    const { x, y } = between(this.#centre, point);
    const offset = Math.max(Math.abs(x) / this.#whole.width, Math.abs(y) / this.#whole.height) * this.#scale;
    if (offset > 0.4) this.#show(this.#scale, point);
  }

  /** @param {WheelEvent} event */
  #turnWheel(event) {
    const before = this.#scale;
    this.by(STEP ** -Math.max(-1, Math.min(1, event.deltaY / (event.ctrlKey ? 30 : 150))), this.#inDrawing(event));
    // Once the whole pinya is in view, the wheel scrolls the page.
    if (this.#scale !== before || before > 1 || event.ctrlKey) event.preventDefault();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const from = this.#pointers.get(event.pointerId);
    const to = { x: event.clientX, y: event.clientY };
    if (!from || !event.buttons || (!this.#isDragging && lengthOf(between(from, to)) < SLIP)) return;
    this.#isDragging = true;
    this.#svg.setPointerCapture(event.pointerId);
    const other = [...this.#pointers.values()].find((pointer) => pointer !== from);
    this.#pointers.set(event.pointerId, to);
    if (other) {
      this.by(lengthOf(between(other, to)) / lengthOf(between(other, from)) || 1, this.#inDrawing(other));
    } else {
      const { x, y } = between(this.#inDrawing(to), this.#inDrawing(from));
      this.#show(this.#scale, { x: this.#centre.x + x, y: this.#centre.y + y });
    }
  }

  /** @param {Vector} onScreen */
  #inDrawing({ x, y }) {
    return new DOMPoint(x, y).matrixTransform(this.#svg.getScreenCTM()?.inverse());
  }

  /** @param {number} scale */
  #allowed(scale) {
    return Math.max(1, Math.min(scale, this.#whole.width / CLOSEST));
  }

  /**
   * @param {number} scale
   * @param {Vector} centre
   */
  #show(scale, centre) {
    const whole = this.#whole;
    this.#scale = this.#allowed(scale);
    const [width, height] = [whole.width / this.#scale, whole.height / this.#scale];
    // The further in, the nearer the edge of the drawing may come to the middle of the view.
    const slack = Math.min(1, this.#scale - 1) / 2;
    /** @type {(wanted: number, start: number, size: number, seen: number) => number} */
    const within = (wanted, start, size, seen) =>
      Math.max(start + seen * (0.5 - slack), Math.min(wanted, start + size - seen * (0.5 - slack)));
    const x = within(centre.x, whole.x, whole.width, width);
    const y = within(centre.y, whole.y, whole.height, height);
    this.#centre = { x, y };
    this.#svg.setAttribute("viewBox", viewBoxOf({ x: x - width / 2, y: y - height / 2, width, height }));
    this.#svg.classList.toggle("zoomed", this.#scale > 1);
  }
}
