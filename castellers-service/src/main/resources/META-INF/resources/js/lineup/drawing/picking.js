import { between } from "./geometry.js";

/** @import { Figure, Tile } from "./figure.js" */
/** @import { Vector } from "./geometry.js" */

/** @type {Record<string, Vector | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * Makes a figure's places buttons. The figure is one stop for the Tab key, and the arrows move within it.
 * @param {Figure} figure
 * @param {(slotId: string) => void} onPick
 * @returns {() => void} to be called after each drawing
 */
export function startPicking(figure, onPick) {
  let current = "";
  const tileAt = (/** @type {Event} */ { target }) =>
    figure.tileOf(target instanceof Element ? target.closest(".place")?.getAttribute("data-slot") : null);

  figure.node.addEventListener("click", (event) => {
    const tile = tileAt(event);
    if (tile) onPick(tile.slot.id);
  });
  figure.node.addEventListener("keydown", (event) => {
    const tile = tileAt(event);
    const way = ARROWS[event.key];
    if (!tile || !(way || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    current = (way ? nextTile(tile, way, figure.tiles) : tile).slot.id;
    markButtons();
    if (way) figure.nodeOf(current)?.focus();
    else onPick(current);
  });

  function markButtons() {
    const stop = figure.tileOf(current) ?? figure.tiles[0];
    for (const tile of figure.tiles) {
      const node = figure.nodeOf(tile.slot.id);
      node?.setAttribute("role", "button");
      node?.setAttribute("tabindex", tile === stop ? "0" : "-1");
      node?.setAttribute("aria-pressed", String(node.classList.contains("selected")));
    }
  }
  return markButtons;
}

/**
 * The nearest place that way, where straying to a side counts double.
 * @type {(from: Tile, way: Vector, tiles: Tile[]) => Tile}
 */
function nextTile(from, way, tiles) {
  const cost = (/** @type {Tile} */ { at }) => {
    const { x, y } = between(from.at, at);
    const ahead = x * way.x + y * way.y;
    return ahead > 1 ? ahead + 2 * Math.abs(x * way.y - y * way.x) : Infinity;
  };
  return tiles.reduce((best, tile) => (cost(tile) < cost(best) ? tile : best), from);
}
