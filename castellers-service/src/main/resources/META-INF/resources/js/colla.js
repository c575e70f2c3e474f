import { fetchJson, Latest, send } from "../common/api.js";
import { language } from "../common/language.js";
import { linkTo } from "./address.js";

/** @import { Call } from "../common/api.js" */
/** @import { Keys } from "./address.js" */

/** @typedef {{name: string, positions: string[], height: number | null}} Person */
/** @typedef {{added: Person[], removed: Person[], changed: {before: Person, after: Person}[]}} Difference */
/** @typedef {{line: number | null, severity: "error" | "warning", message: string}} FileProblem */
/** @typedef {{status: "applied" | "rejected" | "superseded", version: number, problems: FileProblem[]}} Outcome */

/** One colla in the API, and its roster as last read. */
export class Colla {
  summary = { name: "", version: 0, canChange: false };
  /** @type {Person[]} */
  people = [];
  /** @type {Record<string, string[]>} */
  positions = {};
  #changes = new EventTarget();
  #refreshes = new Latest();

  /** @param {Keys} keys */
  constructor(keys) {
    this.keys = keys;
  }

  /** @param {() => void} listener */
  onChange(listener) {
    this.#changes.addEventListener("change", listener);
  }

  async refresh() {
    const call = { signal: this.#refreshes.start() };
    [this.summary, this.people, this.positions] = await Promise.all(
      ["", "/people", "/positions"].map((route) => this.ask(route, call)),
    );
    this.#changes.dispatchEvent(new Event("change"));
  }

  /** @type {(route: string, call?: Call) => Promise<any>} */
  ask = (route, call) => fetchJson(`colles/${this.keys.id}${route}`, this.#signed(call));

  /** @type {(route: string, call?: Call) => Promise<Response>} */
  send = (route, call) => send(`colles/${this.keys.id}${route}`, this.#signed(call));

  /**
   * Sends a file and waits for what becomes of it.
   * @param {File} file
   * @param {Record<string, string>} [overrides]
   * @param {() => void} [onQueued]
   * @returns {Promise<Outcome>}
   */
  async upload(file, overrides, onQueued) {
    let upload = await this.ask("/uploads", {
      method: "POST",
      body: file,
      query: { ...overrides, filename: file.name },
    });
    onQueued?.();
    do {
      upload = await this.ask(`/uploads/${upload.id}`, { query: { wait: 25 } });
    } while (upload.status === "queued");
    return upload;
  }

  /** @param {"/token" | "/read-token"} route */
  async replaceToken(route) {
    this.keys = { ...this.keys, ...(await this.ask(route, { method: "POST" })) };
    history.replaceState(null, "", linkTo(this.keys));
  }

  /** @param {Call} [call] */
  #signed(call) {
    return { ...call, headers: { Authorization: `Bearer ${this.keys.token}`, "Accept-Language": language() } };
  }
}
