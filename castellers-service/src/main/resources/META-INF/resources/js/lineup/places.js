/**
 * The least that is known of a place: a member's outline has no more.
 * @typedef {{id: string, position: string, floor: number, x: number, y: number}} Point
 */
/** @typedef {{position: string, floor: number, column?: number, cordo?: number | null, line?: number, columnName?: string | null}} Where */
/**
 * @typedef {object} Occupant
 * @property {string | null} [name]
 * @property {string} [person]
 * @property {number | null} [height]
 * @property {boolean} [pinned]
 * @property {"dropped-out" | "not-arrived"} [absence]
 * @property {boolean} [lacksPosition]
 * @property {string[]} [warnings]
 */
/** @typedef {Point & Where & Occupant & {behind?: string, substitutes?: string[] | null}} Slot */
/** @typedef {{floor: number, spread: number | null, uneven: boolean, unmeasured: number, lean?: number | null}} Level */
/**
 * @typedef {object} Lineup
 * @property {string} castell
 * @property {number} revision
 * @property {boolean} published
 * @property {string | null} [result]
 * @property {string | null} [written]
 * @property {number} missing
 * @property {Slot[]} slots
 * @property {Level[]} floors
 * @property {{positions: string[], needed: number, available: number}[]} shortages
 * @property {string[]} irreplaceable
 * @property {string[]} unplaced
 */
/** @typedef {{person: string, name: string, present: boolean, droppedOut: boolean, injured: boolean}} Attendee */

/** The positions that share a colour, in the legend's order. */
export const COLOUR_GROUPS = {
  baixos: ["baixos"],
  agulles: ["agulles"],
  crosses: ["crosses"],
  contraforts: ["contraforts"],
  mans: ["primeres mans", "mans", "segones mans", "terceres mans"],
  laterals: ["laterals", "segons laterals"],
  diagonals: ["diagonals"],
  vents: ["vents"],
  taps: ["tap"],
  folre: ["folre"],
  manilles: ["manilles", "puntals"],
  tronc: [],
  canalla: ["dosos", "acotxador", "enxaneta"],
  pinya: [],
};

/** @param {Where} place */
export function groupOf({ position, floor }) {
  const known = Object.entries(COLOUR_GROUPS).find(([, positions]) => positions.some((each) => each === position));
  return known?.[0] ?? (floor > 0 ? "tronc" : "pinya");
}

/**
 * A place as a colla names it, in either language: "segons · rengla", "vents 3 · cordó 2".
 * @param {Where} place
 */
export function placeName({ position, column, cordo, line, columnName }) {
  // Beyond the first cordó, `column` only counts places, and tells nobody where to go.
  const number = (cordo ?? 1) > 1 ? line : column;
  const name = columnName ? `${position} · ${columnName}` : `${position} ${number ?? ""}`.trim();
  return cordo ? `${name} · cordó ${cordo}` : name;
}

/**
 * Gives each place in a line the number of the one at its head.
 * @param {Lineup} lineup
 * @returns {Lineup}
 */
export function withLineNumbers(lineup) {
  /** @type {(slot: Slot | undefined) => number | undefined} */
  const lineOf = (slot) => (slot?.cordo === 1 ? slot.column : slot && lineOf(slotById(lineup, slot.behind)));
  return { ...lineup, slots: lineup.slots.map((slot) => ({ ...slot, line: lineOf(slot) })) };
}

/** @type {(lineup: Lineup, id: string | undefined) => Slot | undefined} */
export const slotById = (lineup, id) => lineup.slots.find((slot) => slot.id === id);

/** @type {(lineup: Lineup, person: string) => Slot | undefined} */
export const slotOf = (lineup, person) => lineup.slots.find((slot) => slot.person === person);

/** @param {Slot[]} slots */
export const namesIn = (slots) => slots.flatMap(({ name }) => name ?? []);
