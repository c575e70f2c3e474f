import { searchMate } from "../service.js";

/** @import { Bounds, Line, MateSearch } from "../service.js" */

/** The service keeps nothing between calls, so progress comes from asking again with more time. */
const BUDGETS_MS = [300, 1200, 4000, 10_000];

/**
 * Yields all that is proved so far, after each of ever longer searches, until the question is settled.
 * @param {Line} line
 * @param {number} maxMoves
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<MateSearch>}
 */
export async function* narrow(line, maxMoves, signal) {
  /** @type {Bounds | null} */
  let best = null;
  for (const budgetMs of BUDGETS_MS) {
    const search = await searchMate(line, maxMoves, budgetMs, signal);
    if (search.result !== "unknown") {
      yield search;
      return;
    }
    best = tighter(best ?? search, search);
    yield best;
  }
}

/**
 * On a busy service a longer search may prove less than a shorter one did.
 * @param {Bounds} old
 * @param {Bounds} fresh
 * @returns {Bounds}
 */
function tighter(old, fresh) {
  const shortest = (fresh.mateWithin ?? Infinity) < (old.mateWithin ?? Infinity) ? fresh : old;
  return { ...shortest, noMateWithin: Math.max(old.noMateWithin, fresh.noMateWithin) };
}
