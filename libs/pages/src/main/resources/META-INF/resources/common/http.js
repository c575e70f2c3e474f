import { dropDeadConnections } from "./connection.js";
import { language } from "./language.js";
import { offline, Problem } from "./problem.js";
import { Deadline } from "./signals.js";

/**
 * @typedef {object} Call
 * @property {string} [method]
 * @property {Record<string, string | number | boolean | undefined>} [query] without the values that are undefined
 * @property {Record<string, string>} [headers]
 * @property {string} [token]
 * @property {number} [ifVersion] makes a change only while its subject has this version
 * @property {unknown} [json] a body to send as JSON
 * @property {BodyInit} [body] files, whose sending may rightly take any time
 * @property {number} [workMillis] how long the service may work before it answers
 * @property {AbortSignal} [signal]
 */

/** For the rest of an answer that has begun. */
const BODY_MILLIS = 30_000;
/** @type {Record<number, string | undefined>} for an error without a code, which is a proxy's */
const PROXY_CODES = { 408: "offline", 413: "too-large", 429: "busy" };

/**
 * Relative to the page, so that it also works behind a proxy that adds a prefix.
 * @param {string} path below /api/v1/
 * @param {Call["query"]} [query]
 */
export function apiUrl(path, query = {}) {
  const url = new URL(`api/v1/${path}`, document.baseURI);
  for (const [name, value] of Object.entries(query)) if (value !== undefined) url.searchParams.set(name, String(value));
  return url.href;
}

/**
 * Sends a request once. Throws a Problem unless it succeeds in time, or the signal's reason once that aborts.
 * @template T
 * @param {string} path
 * @param {Call} call
 * @param {number} patienceMillis for the network, on top of the service's work
 * @param {(response: Response) => Promise<T>} readBody
 */
export function exchange(path, call, patienceMillis, readBody) {
  return underDeadline(call, async (deadline) => {
    const response = await start(path, call, patienceMillis, deadline);
    deadline.allow(BODY_MILLIS);
    return readBody(response);
  });
}

/**
 * Sends a request once, and yields the lines of its answer as they arrive. Throws as `exchange` does.
 * @param {string} path
 * @param {Call} call
 * @param {number} silenceMillis the longest that the service may say nothing
 */
export async function* fetchLines(path, call, silenceMillis) {
  const deadline = new Deadline(call.signal);
  try {
    const response = await start(path, call, silenceMillis, deadline);
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    while (reader) {
      deadline.allow(silenceMillis);
      const { done, value } = await reader.read();
      if (done) return;
      const lines = (unfinished + value).split(/\r?\n/);
      unfinished = lines.pop() ?? "";
      for (const line of lines) {
        deadline.signal.throwIfAborted();
        yield line;
      }
    }
  } catch (error) {
    throw await explained(error, call, deadline);
  } finally {
    deadline.end();
    call.signal?.throwIfAborted();
  }
}

/**
 * Fetches a file that is served beside the page, such as a sample. Throws a Problem unless it arrives in time.
 * @param {string} name
 */
export function fetchPageFile(name) {
  return underDeadline({}, async (deadline) => {
    deadline.allow(BODY_MILLIS);
    const response = await fetch(name, { signal: deadline.signal });
    if (!response.ok) throw offline();
    return new File([await response.blob()], name);
  });
}

/** @type {<T>(call: Call, work: (deadline: Deadline) => Promise<T>) => Promise<T>} */
async function underDeadline(call, work) {
  const deadline = new Deadline(call.signal);
  try {
    return await work(deadline);
  } catch (error) {
    throw await explained(error, call, deadline);
  } finally {
    deadline.release();
    call.signal?.throwIfAborted();
  }
}

/** @type {(path: string, call: Call, patienceMillis: number, deadline: Deadline) => Promise<Response>} */
async function start(path, call, patienceMillis, deadline) {
  const { method, query, token, ifVersion, json, body, workMillis = 0 } = call;
  const headers = {
    "Accept-Language": language(),
    // A link may arrive garbled. The service refuses such a token, whereas fetch would fail as if it were offline.
    ...(token && { Authorization: `Bearer ${token.replace(/[^ -~]/g, "?")}` }),
    ...(ifVersion !== undefined && { "If-Match": `"${ifVersion}"` }),
    ...(json !== undefined && { "Content-Type": "application/json" }),
    ...call.headers,
  };
  deadline.allow(body ? Infinity : workMillis + patienceMillis);
  const init = { method, headers, body: body ?? JSON.stringify(json), signal: deadline.signal };
  const response = await fetch(apiUrl(path, query), { ...init, cache: "no-store" });
  if (response.ok) return response;
  throw await refusalIn(response);
}

/** @param {Response} response */
async function refusalIn(response) {
  // A refusal that is cut short is no answer: only its code says what to do.
  const text = await response.text();
  const { code, detail } = parsed(text) ?? {};
  const ofProxy = PROXY_CODES[response.status] ?? (response.status > 500 ? "offline" : "internal-error");
  const problem = new Problem(code ?? ofProxy, detail, response.status);
  problem.retryAfterMillis = 1000 * Number(response.headers.get("Retry-After")) || 0;
  return problem;
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** @type {(error: unknown, call: Call, deadline: Deadline) => Promise<Problem>} */
async function explained(error, { signal }, deadline) {
  if (deadline.hasPassed && !signal?.aborted) await dropDeadConnections();
  return error instanceof Problem ? error : offline();
}
