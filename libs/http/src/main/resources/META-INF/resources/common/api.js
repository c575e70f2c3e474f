/** A refusal from the API (RFC 9457), or the lack of an answer. */
export class Problem extends Error {
  /**
   * @param {string} code
   * @param {string} [detail] in English
   * @param {number} [status] 0 without an HTTP answer
   */
  constructor(code, detail = "", status = 0) {
    super(detail);
    this.code = code;
    this.status = status;
  }
}

/**
 * @typedef {object} Call
 * @property {string} [method]
 * @property {Record<string, string | number>} [query]
 * @property {Record<string, string>} [headers]
 * @property {unknown} [json] a body to send as JSON
 * @property {BodyInit} [body] a body to send as it is
 * @property {AbortSignal} [signal]
 * @property {RequestCache} [cache]
 */

/**
 * Calls the API. Throws a Problem unless the answer is a success, or the signal's reason once it is aborted.
 * @param {string} path below /api/v1/
 * @param {Call} [call]
 */
export async function send(path, { query = {}, json, ...init } = {}) {
  if (json !== undefined) {
    init.body = JSON.stringify(json);
    init.headers = { "Content-Type": "application/json", ...init.headers };
  }
  const response = await connected(fetch(apiUrl(path, query), init), init.signal);
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({}));
  init.signal?.throwIfAborted();
  throw new Problem(problem.code ?? "internal-error", problem.detail, response.status);
}

/**
 * @param {string} path
 * @param {Call} [call]
 * @returns {Promise<any>}
 */
export async function fetchJson(path, call = {}) {
  return jsonOf(await send(path, call), call.signal);
}

/**
 * An answer's body, or null for a 204. One that is cut short is a Problem.
 * @param {Response} response
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function jsonOf(response, signal) {
  return response.status === 204 ? null : connected(response.json(), signal);
}

/**
 * Yields each value of an NDJSON answer as it arrives.
 * @param {string} path
 * @param {Call} [call]
 * @returns {AsyncGenerator<any>}
 */
export async function* fetchJsonLines(path, call = {}) {
  const response = await send(path, call);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  while (reader) {
    const { done, value } = await connected(reader.read(), call.signal);
    if (done) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) if (line) yield JSON.parse(line);
  }
}

/**
 * Relative to the page, so that it also works behind a proxy that adds a prefix.
 * @param {string} path
 * @param {Record<string, string | number>} [query]
 */
export function apiUrl(path, query = {}) {
  const url = new URL(`api/v1/${path}`, document.baseURI);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value));
  return url.href;
}

/** Fit for an Idempotency-Key. Not crypto.randomUUID, which a page served over plain HTTP lacks. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** Work of which only the newest matters: starting it again aborts the run before. */
export class Latest {
  #controller = new AbortController();

  start() {
    this.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  abort() {
    this.#controller.abort();
  }
}

/**
 * @template T
 * @param {Promise<T>} transfer
 * @param {AbortSignal} [signal]
 */
async function connected(transfer, signal) {
  try {
    return await transfer;
  } catch {
    throw new Problem("offline");
  } finally {
    signal?.throwIfAborted();
  }
}
