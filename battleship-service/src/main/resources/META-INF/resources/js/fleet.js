/** @import { Cell, Rules, Ship } from "./service.js" */

const SHUFFLES = 50;
const TRIES_PER_SHIP = 100;

/**
 * @param {Ship} ship
 * @returns {Cell[]}
 */
export function cellsOf({ x, y, length, orientation }) {
  return Array.from({ length }, (_, i) => (orientation === "horizontal" ? { x: x + i, y } : { x, y: y + i }));
}

/** @param {Ship} ship */
export function extent({ length, orientation }) {
  return orientation === "horizontal" ? { width: length, height: 1 } : { width: 1, height: length };
}

/** @type {(a: Cell, b: Cell | null | undefined) => boolean} */
export const sameCell = (a, b) => a.x === b?.x && a.y === b.y;

/**
 * The ship as near to a cell as the board's edges allow.
 * @param {Ship} ship
 * @param {Cell} to
 * @param {number} size
 * @returns {Ship}
 */
export function moved(ship, { x, y }, size) {
  const { width, height } = extent(ship);
  return { ...ship, x: Math.max(0, Math.min(x, size - width)), y: Math.max(0, Math.min(y, size - height)) };
}

/**
 * The ship turned about its middle.
 * @param {Ship} ship
 * @param {number} size
 */
export function rotated(ship, size) {
  const half = Math.floor((ship.length - 1) / 2);
  return ship.orientation === "horizontal"
    ? moved({ ...ship, orientation: "vertical" }, { x: ship.x + half, y: ship.y - half }, size)
    : moved({ ...ship, orientation: "horizontal" }, { x: ship.x - half, y: ship.y + half }, size);
}

/**
 * Whether a ship crosses any other, or touches one where the rules forbid it.
 * @param {Ship} ship
 * @param {Ship[]} fleet
 * @param {Rules} rules
 */
export function clashes(ship, fleet, { touching }) {
  const margin = touching ? 0 : 1;
  /** @type {(a: Ship, b: Ship) => boolean} */
  const reaches = (a, b) => a.x + extent(a).width + margin > b.x && a.y + extent(a).height + margin > b.y;
  return fleet.some((other) => other !== ship && reaches(ship, other) && reaches(other, ship));
}

/** @type {(fleet: Ship[], rules: Rules) => boolean} */
export const isLegal = (fleet, rules) => !fleet.some((ship) => clashes(ship, fleet, rules));

/**
 * A random fleet. On a very crowded board its ships may clash.
 * @param {Rules} rules
 */
export function shuffled(rules) {
  let fleet = scattered(rules);
  for (let i = 0; i < SHUFFLES && !isLegal(fleet, rules); i++) fleet = scattered(rules);
  return fleet;
}

/** @param {Rules} rules */
function scattered(rules) {
  /** @type {Ship[]} */
  const fleet = [];
  for (const length of rules.fleet) {
    let ship = anywhere(length, rules.size);
    for (let i = 0; i < TRIES_PER_SHIP && clashes(ship, fleet, rules); i++) ship = anywhere(length, rules.size);
    fleet.push(ship);
  }
  return fleet;
}

/** @type {(length: number, size: number) => Ship} */
function anywhere(length, size) {
  const along = Math.floor(Math.random() * (size - length + 1));
  const across = Math.floor(Math.random() * size);
  return Math.random() < 0.5
    ? { x: along, y: across, length, orientation: "horizontal" }
    : { x: across, y: along, length, orientation: "vertical" };
}
