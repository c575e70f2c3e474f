import { element } from "../../common/dom.js";
import { Board } from "./drawing/board.js";
import { Figure } from "./drawing/figure.js";
import { boxAround, viewBoxOf } from "./drawing/geometry.js";
import { partsOf } from "./drawing/parts.js";
import { CORDO, planPinya } from "./drawing/pinya.js";
import { shortNames } from "./names.js";
import { namesIn } from "./places.js";
import { texts } from "./texts.js";

/** @import { Look } from "./drawing/figure.js" */
/** @import { Point, Slot } from "./places.js" */

/**
 * A castell as one member sees it: their own place marked, their neighbours named, and the rest blank. A place in the
 * pinya is also shown close up, since on a phone the whole of it is too small to read.
 * @param {{slot?: Slot | null, beside: Slot[], outline: Point[]}} castell
 * @returns {Element}
 */
export function drawOutline({ slot: own, beside, outline }) {
  const known = new Map([...beside, ...(own ? [own] : [])].map((slot) => [slot.id, slot]));
  const slots = outline.map((point) => ({ ...point, ...known.get(point.id) }));
  const labels = shortNames(namesIn(beside));

  /** @type {(slot: Slot) => Look} */
  function lookOf({ id, name }) {
    if (id === own?.id) return { label: texts().you, states: ["own"] };
    return name ? { label: labels.get(name) ?? name } : { label: "", states: ["blank"] };
  }

  const board = new Board();
  board.draw({ slots }, lookOf);
  board.node.classList.toggle("aloft", Boolean(own && own.floor > 1));
  const closeUp = own ? drawCloseUp(own, partsOf(slots).pinya, lookOf) : [];
  // The page says the same in words.
  board.node.inert = true;
  // Drawn last, since its mark is larger than the place.
  const mark = board.nodeOf(own?.id);
  mark?.parentNode?.append(mark);
  return element("div", { class: "outline", role: "img", "aria-label": texts().outline }, board.node, ...closeUp);
}

/** @type {(own: Slot, pinya: Slot[], lookOf: (slot: Slot) => Look) => Element[]} */
function drawCloseUp(own, pinya, lookOf) {
  if (!pinya.some(({ id }) => id === own.id)) return [];
  const plan = planPinya(pinya);
  const named = plan.tiles.filter(({ slot }) => lookOf(slot).label).map(({ at }) => at);
  const figure = new Figure();
  figure.draw(plan, lookOf);
  figure.node.setAttribute("viewBox", viewBoxOf(boxAround(named, CORDO)));
  figure.node.classList.add("close-up");
  figure.node.ariaHidden = "true";
  return [figure.node];
}
