import { Problem } from "../common/api.js";

const PAUSES_MILLIS = [200, 800];

/** @type {(error: unknown, ...codes: string[]) => boolean} */
export const isProblem = (error, ...codes) => error instanceof Problem && codes.includes(error.code);

/**
 * Whether a request may have taken effect though it failed. A proxy that loses the answer says 502 or 504.
 * @param {unknown} error
 */
export const isUnanswered = (error) => error instanceof Problem && (error.status === 0 || error.status >= 500);

/**
 * Whether the same request may succeed later.
 * @param {Problem} problem
 */
export const isPassing = (problem) => isUnanswered(problem) || problem.status === 429;

/** @type {(millis: number) => Promise<void>} */
export const pause = (millis) => new Promise((resume) => setTimeout(resume, millis));

/**
 * Repeats a request a few times while it gets no answer.
 * @template T
 * @param {() => Promise<T>} request
 */
export async function withRetry(request) {
  for (const millis of PAUSES_MILLIS) {
    try {
      return await request();
    } catch (error) {
      if (!isUnanswered(error)) throw error;
      await pause(millis);
    }
  }
  return request();
}
