import { Problem } from "../common/api.js";
import { byId } from "../common/dom.js";
import { Notice } from "../common/notice.js";
import { problemTexts, texts } from "./texts.js";

const FIRST_PAUSE_MILLIS = 250;
const LONGEST_PAUSE_MILLIS = 5_000;
const PASSING_STATUSES = [502, 503, 504];

const notice = new Notice(byId("connection", HTMLElement), problemTexts);
const failing = new Set();
let clockRunning = false;

/** @param {boolean} running whether the player could lose on time while there is no connection */
export function setClockRunning(running) {
  clockRunning = running;
}

/**
 * Repeats an attempt for as long as the network or the service is away, and tells the player meanwhile.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {AbortSignal} [signal]
 */
export async function withRetry(attempt, signal) {
  try {
    for (let millis = FIRST_PAUSE_MILLIS; ; millis = Math.min(2 * millis, LONGEST_PAUSE_MILLIS)) {
      try {
        return await attempt();
      } catch (error) {
        if (!isTransient(error)) throw error;
      }
      if (!failing.size)
        notice.say("warning", () => (clockRunning ? texts().reconnectingOnClock : texts().reconnecting));
      failing.add(attempt);
      await pause(millis, signal);
    }
  } finally {
    failing.delete(attempt);
    if (!failing.size) notice.clear();
  }
}

/**
 * @param {number} millis
 * @param {AbortSignal} [signal] checked at the end
 */
export async function pause(millis, signal) {
  await new Promise((resolve) => setTimeout(resolve, millis));
  signal?.throwIfAborted();
}

/** @param {unknown} error */
function isTransient(error) {
  if (error instanceof Problem) return error.code === "offline" || PASSING_STATUSES.includes(error.status);
  return error instanceof DOMException && error.name === "TimeoutError";
}
