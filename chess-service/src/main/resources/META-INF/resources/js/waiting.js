import { Problem } from "../common/api.js";
import { byId } from "../common/dom.js";
import { texts } from "./texts.js";

// Both count from when the service should have finished its work.
const LATE_MS = 800;
const GIVE_UP_MS = 12_000;

/** @type {Set<AbortController>} */
const late = new Set();

/**
 * Shows a sign while an answer is late, and in the end gives it up as lost.
 * @template T
 * @param {number} workMs how long the service was asked to work
 * @param {AbortSignal} signal
 * @param {(signal: AbortSignal) => Promise<T>} request
 */
export async function awaitAnswer(workMs, signal, request) {
  const patience = new AbortController();
  const timers = [
    setTimeout(() => {
      late.add(patience);
      drawSign();
    }, workMs + LATE_MS),
    setTimeout(() => patience.abort(new Problem("offline")), workMs + GIVE_UP_MS),
  ];
  try {
    return await request(AbortSignal.any([signal, patience.signal]));
  } finally {
    timers.forEach(clearTimeout);
    if (late.delete(patience)) drawSign();
  }
}

function drawSign() {
  byId("waiting", HTMLElement).textContent = late.size ? texts().waiting : "";
}
