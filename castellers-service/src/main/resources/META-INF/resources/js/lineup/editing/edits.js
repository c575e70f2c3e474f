import { placeName, slotById, slotOf } from "../places.js";
import { texts } from "../texts.js";

/** @import { Lineup, Occupant, Slot } from "../places.js" */

/**
 * Something that the user asked for.
 * @typedef {object} Edit
 * @property {() => string} text
 * @property {(paths: {gathering: string, lineup: string}) => string} route
 * @property {{method?: string, json?: unknown}} call
 * @property {(lineup: Lineup) => boolean} [holds] whether the places that it concerns are still as the user saw them.
 *   An edit that has this test is sent with the line-up's revision
 * @property {(lineup: Lineup) => Lineup} [preview] how the line-up will look, as far as the page can tell
 * @property {string[]} [slotIds] the places that show it as under way
 * @property {Edit[]} [undo]
 */

/** @type {Occupant} */
const NOBODY = { name: null, person: undefined, height: null, absence: undefined };

/** @type {(first: Slot, second: Slot) => Edit} */
export function swap(first, second) {
  const back = exchange({ ...first, ...occupantOf(second) }, { ...second, ...occupantOf(first) });
  // A swap pins both people.
  const unpins = [first, second].filter(({ person, pinned }) => person && !pinned).map((slot) => pin(slot, false));
  return { ...exchange(first, second), undo: [back, ...unpins] };
}

/** @type {(slot: Slot, occupant: Occupant, from: Slot | undefined) => Edit} */
export const place = (slot, { person, name }, from) => ({
  text: () => `${name} → ${placeName(slot)}`,
  route: ({ lineup }) => `${lineup}/place`,
  call: { json: { slot: slot.id, person } },
  holds: (lineup) => isUnchanged(lineup, slot) && slotOf(lineup, person ?? "")?.id === from?.id,
  preview: (lineup) => seat(seat(lineup, from?.id, NOBODY), slot.id, { ...NOBODY, person, name }),
  slotIds: [slot.id],
});

/** @type {(slot: Slot) => Edit} */
export const empty = (slot) => ({
  text: () => `${slot.name} ${texts().leaves}`,
  route: ({ lineup }) => `${lineup}/place`,
  call: { json: { slot: slot.id } },
  holds: (lineup) => isUnchanged(lineup, slot),
  preview: (lineup) => seat(lineup, slot.id, NOBODY),
  slotIds: [slot.id],
  // Placing someone pins them.
  undo: [place({ ...slot, ...NOBODY }, slot, undefined), ...(slot.pinned ? [] : [pin(slot, false)])],
});

/** @type {(slot: Slot, pinned: boolean) => Edit} */
export const pin = (slot, pinned) => ({
  text: () => `${pinned ? texts().pin : texts().unpin} ${slot.name}`,
  route: ({ lineup }) => `${lineup}/pin`,
  call: { json: { slot: slot.id, pinned } },
  holds: (lineup) => isUnchanged(lineup, slot),
  preview: (lineup) => change(lineup, slot.id, { pinned }),
  slotIds: [slot.id],
});

/** @type {(slot: Slot, present: boolean) => Edit} */
export const attend = ({ id, name, person }, present) => ({
  text: () => `${name} · ${present ? texts().arrive : texts().dropOut}`,
  route: ({ gathering }) => `${gathering}/attendance/${person}`,
  call: { method: "PUT", json: { present } },
  preview: (lineup) =>
    change(lineup, slotOf(lineup, person ?? "")?.id, { absence: present ? undefined : "dropped-out" }),
  slotIds: [id],
});

/** @type {(revision: number, replaceNotArrived: boolean, slotIds: string[]) => Edit} */
export const repair = (revision, replaceNotArrived, slotIds) => ({
  text: () => texts().repair,
  route: ({ lineup }) => `${lineup}/repair`,
  call: { json: { replaceNotArrived } },
  // The moves that the user agreed to belong to one revision.
  holds: (lineup) => lineup.revision === revision,
  slotIds,
});

/** @type {() => Edit} */
export const level = () => ({
  text: () => texts().levelling,
  route: ({ lineup }) => `${lineup}/level`,
  call: {},
  // Whoever another device placed by hand is pinned, and stays.
  holds: () => true,
});

/** @type {(published: boolean) => Edit} */
export const publish = (published) => ({
  text: () => (published ? texts().publishing : texts().unpublishing),
  route: ({ lineup }) => `${lineup}/published`,
  call: { method: "PUT", json: { published } },
  preview: (lineup) => ({ ...lineup, published }),
});

/** @type {(result: string | null) => Edit} */
export const record = (result) => ({
  text: () => (result ? texts().results[result] : texts().noResult),
  route: ({ lineup }) => `${lineup}/result`,
  call: result ? { method: "PUT", json: { result } } : { method: "DELETE" },
  preview: (lineup) => ({ ...lineup, result }),
});

/** @type {(first: Slot, second: Slot) => Edit} */
const exchange = (first, second) => ({
  text: () => [first, second].map((slot) => slot.name ?? placeName(slot)).join(" ⇄ "),
  route: ({ lineup }) => `${lineup}/swap`,
  call: { json: { first: first.id, second: second.id } },
  holds: (lineup) => isUnchanged(lineup, first) && isUnchanged(lineup, second),
  preview: (lineup) => seat(seat(lineup, first.id, occupantOf(second)), second.id, occupantOf(first)),
  slotIds: [first.id, second.id],
});

/** @type {(slot: Slot) => Occupant} */
const occupantOf = ({ name, person, height, absence }) => ({ name, person, height, absence });

/** @type {(lineup: Lineup, slot: Slot) => boolean} */
const isUnchanged = (lineup, { id, person }) => slotById(lineup, id)?.person === person;

/** @type {(lineup: Lineup, id: string | undefined, occupant: Occupant) => Lineup} */
const seat = (lineup, id, occupant) =>
  change(lineup, id, { ...occupant, pinned: Boolean(occupant.person), warnings: [], lacksPosition: false });

/** @type {(lineup: Lineup, id: string | undefined, fields: Occupant) => Lineup} */
const change = (lineup, id, fields) => ({
  ...lineup,
  slots: lineup.slots.map((slot) => (slot.id === id ? { ...slot, ...fields } : slot)),
});
