import { send } from "../../common/api.js";
import { withRetry } from "../connection.js";
import { bearer, gamePath } from "../service.js";

/** @import { Seat } from "./seats.js" */

/** The service sends a heartbeat every 15 s, so a longer silence is a dead connection. */
const SILENCE_MILLIS = 40_000;

/**
 * Yields the id of each of a game's events, starting with its snapshot, until the stream ends or breaks.
 * EventSource cannot send a token in a header.
 * @param {Seat} seat
 * @param {AbortSignal} signal
 */
export async function* eventIds({ id, token }, signal) {
  const response = await withRetry(() => send(`${gamePath(id)}/events`, { headers: bearer(token), signal }), signal);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  while (reader) {
    const chunk = await nextChunk(reader);
    if (chunk === undefined) return;
    const lines = (unfinished + chunk).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("id:")) yield Number(line.slice("id:".length));
  }
}

/**
 * Undefined once the stream has ended, broken or gone silent.
 * @param {ReadableStreamDefaultReader<string>} reader
 */
async function nextChunk(reader) {
  const watchdog = setTimeout(() => reader.cancel(), SILENCE_MILLIS);
  try {
    return (await reader.read()).value;
  } catch {
    return undefined;
  } finally {
    clearTimeout(watchdog);
  }
}
