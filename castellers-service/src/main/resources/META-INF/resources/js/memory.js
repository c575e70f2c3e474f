/** @import { Slot } from "./rehearsal/rehearsal.js" */

/**
 * What this device remembers of a colla's rehearsal. Where storage is blocked, it lasts for the visit.
 * @typedef {{absent: string[], nucleus: boolean, castell: string | null, pinned: Slot[], slots: Slot[]}} Plan
 */

const PREFIX = "placa.castellers.";

/**
 * @param {string} collaId
 * @returns {Plan}
 */
export function recall(collaId) {
  const blank = { absent: [], nucleus: false, castell: null, pinned: [], slots: [] };
  try {
    return { ...blank, ...JSON.parse(localStorage.getItem(PREFIX + collaId) ?? "{}") };
  } catch {
    return blank;
  }
}

/**
 * @param {string} collaId
 * @param {Plan | null} plan null forgets it
 */
export function remember(collaId, plan) {
  try {
    if (plan) localStorage.setItem(PREFIX + collaId, JSON.stringify(plan));
    else localStorage.removeItem(PREFIX + collaId);
  } catch {
    // The page works without it.
  }
}
