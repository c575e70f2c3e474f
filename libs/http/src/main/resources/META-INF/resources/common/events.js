import { Latest, Problem, send } from "./api.js";

/** The services send a heartbeat every 15 s, so a longer silence is a dead connection. */
const SILENCE_MILLIS = 40_000;
const FIRST_PAUSE_MILLIS = 500;
const LONGEST_PAUSE_MILLIS = 8000;

/**
 * @typedef {object} EventListeners
 * @property {(name: string, data: any, id: string | undefined) => void} onEvent `data` is parsed from JSON
 * @property {(connected: boolean) => void} [onState] called when a connection opens, and when one fails
 * @property {(problem: Problem) => void} [onRefused] called once, if the service refuses for good
 */

/**
 * Follows a stream of server-sent events until the signal aborts or the service refuses. It uses fetch, since
 * EventSource cannot send a token in a header. A stream that breaks is opened again from its start.
 * A hidden tab holds no connection, since a browser allows a site only six.
 * @param {string} path below /api/v1/
 * @param {string} token
 * @param {EventListeners} listeners
 * @param {AbortSignal} signal
 */
export function followEvents(path, token, { onEvent, onState, onRefused }, signal) {
  const connections = new Latest();
  const refusal = new AbortController();
  const ended = AbortSignal.any([signal, refusal.signal]);
  let pauseMillis = FIRST_PAUSE_MILLIS;

  document.addEventListener("visibilitychange", connect, { signal: ended });
  addEventListener("online", connect, { signal: ended });
  connect();

  async function connect() {
    const connection = AbortSignal.any([ended, connections.start()]);
    if (document.hidden) return;
    try {
      const stream = lines(path, token, connection, () => onState?.(true));
      for await (const { event = "message", data, id } of messages(stream)) {
        if (connection.aborted) return;
        onEvent(event, JSON.parse(data), id);
        pauseMillis = FIRST_PAUSE_MILLIS;
      }
    } catch (error) {
      if (connection.aborted) return;
      if (!(error instanceof Problem)) throw error;
      if (isFinal(error)) {
        refusal.abort();
        return onRefused?.(error);
      }
    }
    onState?.(false);
    setTimeout(() => connection.aborted || connect(), pauseMillis);
    pauseMillis = Math.min(2 * pauseMillis, LONGEST_PAUSE_MILLIS);
  }
}

/** @param {Problem} problem */
const isFinal = ({ status }) => status >= 400 && status < 500 && status !== 408 && status !== 429;

/**
 * Yields the fields of each event that has data.
 * @param {AsyncIterable<string>} stream
 */
async function* messages(stream) {
  /** @type {Record<string, string>} */
  let fields = {};
  for await (const line of stream) {
    const [, name, value] = line.match(/^(event|data|id): ?(.*)$/s) ?? [];
    if (name) fields[name] = name === "data" && "data" in fields ? `${fields.data}\n${value}` : value;
    if (line) continue;
    if (fields.data) yield fields;
    fields = {};
  }
}

/**
 * Yields a stream's lines until it ends. Throws a Problem if it is refused, breaks or goes silent.
 * @param {string} path
 * @param {string} token
 * @param {AbortSignal} signal
 * @param {() => void} onOpen
 */
async function* lines(path, token, signal, onOpen) {
  const silence = new AbortController();
  const startWatchdog = () => setTimeout(() => silence.abort(), SILENCE_MILLIS);
  let watchdog = startWatchdog();
  try {
    const headers = { Authorization: `Bearer ${token}` };
    const response = await send(path, {
      headers,
      cache: "no-store",
      signal: AbortSignal.any([signal, silence.signal]),
    });
    onOpen();
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    while (reader) {
      const { done, value } = await reader.read();
      if (done) return;
      clearTimeout(watchdog);
      watchdog = startWatchdog();
      const complete = (unfinished + value).split(/\r?\n/);
      unfinished = complete.pop() ?? "";
      yield* complete;
    }
  } catch (error) {
    throw error instanceof Problem ? error : new Problem("offline");
  } finally {
    clearTimeout(watchdog);
    silence.abort();
  }
}
