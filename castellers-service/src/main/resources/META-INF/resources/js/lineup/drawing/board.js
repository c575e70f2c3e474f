import { button, element } from "../../../common/dom.js";
import { update } from "../../redraw.js";
import { texts } from "../texts.js";
import { Figure } from "./figure.js";
import { viewBoxOf } from "./geometry.js";
import { partsOf } from "./parts.js";
import { startPicking } from "./picking.js";
import { CORDO, planPinya } from "./pinya.js";
import { planCrowds, planTrunk } from "./rows.js";
import { STEP, Zoom } from "./zoom.js";

/** @import { Level, Slot } from "../places.js" */
/** @import { Look, Plan } from "./figure.js" */

/** @type {Record<string, number | undefined>} */
const ZOOM_KEYS = { "+": STEP, "=": STEP, "-": 1 / STEP, 0: 0 };

/** In pixels. Where a cordó is drawn shallower, names are too small to read and places to hit. */
const LEGIBLE_CORDO = 24;

/** A whole castell: the pinya from above, and beside it the trunk and any folre. */
export class Board {
  #pinya = new Figure();
  #trunk = new Figure();
  #crowds = new Figure();
  #figures = [this.#pinya, this.#trunk, this.#crowds];
  #zoom = new Zoom(this.#pinya.node);
  #zoomButtons = element("div", { class: "zoom" });
  #pinyaFrame = element("div", { class: "from-above" }, this.#pinya.node, this.#zoomButtons);
  #trunkFrame = element("div", { class: "trunk" }, this.#trunk.node);
  #crowdsFrame = element("div", { class: "crowds" }, this.#crowds.node);
  node = element(
    "div",
    { class: "board" },
    this.#pinyaFrame,
    element("div", { class: "from-the-side" }, this.#trunkFrame, this.#crowdsFrame),
  );
  #afterDrawing;
  #crowdWidth;

  /** @param {{onPick?: (slotId: string) => void, crowdWidth?: number}} [options] */
  constructor({ onPick, crowdWidth = 5 } = {}) {
    this.#crowdWidth = crowdWidth;
    this.#afterDrawing = onPick ? this.#figures.map((figure) => startPicking(figure, onPick)) : [];
    this.#pinyaFrame.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      const factor = ZOOM_KEYS[key];
      if (factor !== undefined && !ctrlKey && !metaKey) this.#zoom.by(factor);
      const focused = this.#pinya.tileOf(document.activeElement?.getAttribute("data-slot"));
      if (focused) this.#zoom.keepInView(focused.at);
    });
  }

  /**
   * @param {{slots: Slot[], floors?: Level[]}} lineup
   * @param {(slot: Slot) => Look} lookOf
   */
  draw({ slots, floors = [] }, lookOf) {
    const { pinya, trunk, crowds } = partsOf(slots);
    this.#pinyaFrame.hidden = !pinya.length;
    this.#crowdsFrame.hidden = !crowds.length;
    if (pinya.length) {
      const plan = planPinya(pinya);
      this.#pinya.draw(plan, lookOf);
      this.#zoom.frame(plan.box);
    }
    drawWhole(this.#trunk, planTrunk(trunk, floors), lookOf);
    drawWhole(this.#crowds, planCrowds(crowds, this.#crowdWidth), lookOf);
    this.#pinya.node.setAttribute("aria-label", texts().pinya);
    this.#trunk.node.setAttribute("aria-label", texts().trunk);
    this.#crowds.node.setAttribute("aria-label", [...new Set(crowds.map(({ position }) => position))].join(", "));
    update(
      this.#zoomButtons,
      button({ class: "button", "aria-label": texts().zoomIn }, () => this.#zoom.by(STEP), "+"),
      button({ class: "button", "aria-label": texts().zoomOut }, () => this.#zoom.by(1 / STEP), "−"),
      button({ class: "button", "aria-label": texts().zoomWhole }, () => this.#zoom.reset(), "◎"),
    );
    for (const markButtons of this.#afterDrawing) markButtons();
  }

  /**
   * Brings a place to the middle of its figure.
   * @param {string} slotId
   */
  closeIn(slotId) {
    const tile = this.#pinya.tileOf(slotId);
    if (tile) this.#zoom.closeIn(tile.at);
  }

  /** @param {string} slotId */
  isTooSmall(slotId) {
    const scale = this.#pinya.node.getScreenCTM()?.a ?? 1;
    return this.#pinya.nodeOf(slotId) === this.nodeOf(slotId) && scale * CORDO < LEGIBLE_CORDO;
  }

  showWhole() {
    this.#zoom.reset();
  }

  /**
   * A baix is drawn twice, and the one that has the focus is preferred.
   * @param {string | undefined} slotId
   */
  nodeOf(slotId) {
    const nodes = this.#figures.flatMap((figure) => figure.nodeOf(slotId) ?? []);
    return nodes.find((node) => node === document.activeElement) ?? nodes.at(0);
  }
}

/**
 * Draws a figure that does not zoom. The style sheet sizes it from its width and height.
 * @type {(figure: Figure, plan: Plan, lookOf: (slot: Slot) => Look) => void}
 */
function drawWhole(figure, plan, lookOf) {
  figure.draw(plan, lookOf);
  figure.node.setAttribute("viewBox", viewBoxOf(plan.box));
  figure.node.parentElement?.style.setProperty("--width", String(plan.box.width));
  figure.node.parentElement?.style.setProperty("--height", String(plan.box.height));
}
