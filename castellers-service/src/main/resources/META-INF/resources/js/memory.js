import { store, stored } from "./storage.js";

/** @import { Slot } from "./rehearsal/rehearsal.js" */

/**
 * What this device remembers of a colla's rehearsal.
 * @typedef {{absent: string[], nucleus: boolean, castell: string | null, pinned: Slot[], slots: Slot[]}} Plan
 */

/**
 * @param {string} collaId
 * @returns {Plan}
 */
export function recall(collaId) {
  return { absent: [], nucleus: false, castell: null, pinned: [], slots: [], ...stored(collaId) };
}

/**
 * @param {string} collaId
 * @param {Plan | null} plan null forgets it
 */
export function remember(collaId, plan) {
  store(collaId, plan);
}
