import { Problem } from "../common/api.js";
import { byId } from "../common/dom.js";
import { texts } from "./texts.js";

// Both count from when the service should have finished its work.
const LATE_MS = 800;
const GIVE_UP_MS = 12_000;

/** @type {Set<AbortController>} */
const late = new Set();

/**
 * Shows a sign while a response is late, and in the end gives it up as lost.
 * @template T
 * @param {number} workMs how long the service was asked to work
 * @param {AbortSignal} signal
 * @param {(signal: AbortSignal) => Promise<T>} request
 */
export async function awaitResponse(workMs, signal, request) {
  const timeout = new AbortController();
  const timers = [
    setTimeout(() => {
      late.add(timeout);
      drawSign();
    }, workMs + LATE_MS),
    setTimeout(() => timeout.abort(new Problem("offline")), workMs + GIVE_UP_MS),
  ];
  try {
    return await request(AbortSignal.any([signal, timeout.signal]));
  } finally {
    timers.forEach(clearTimeout);
    if (late.delete(timeout)) drawSign();
  }
}

function drawSign() {
  byId("waiting", HTMLElement).textContent = late.size ? texts().waiting : "";
}
