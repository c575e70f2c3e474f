import { Problem } from "../common/api.js";
import { followEvents } from "../common/events.js";
import { isPassing, pause } from "./retry.js";

/** @import { Colla } from "./colla.js" */

const RETRY_MILLIS = 2000;

/** Keeps what a page shows in step with the service, by reading it again after each event. */
export class Live {
  /** False while the service cannot be reached, so that what is shown may be old. */
  isConnected = true;
  /**
   * Why the service will not show this any more.
   * @type {Problem | null}
   */
  refusal = null;
  #read;
  #onChange;
  #closing = new AbortController();
  #isReading = false;
  #isBehind = false;

  /**
   * @param {Colla} colla
   * @param {string} route of the events
   * @param {() => Promise<void>} read
   * @param {() => void} onChange called after each read, and when the connection changes
   */
  constructor(colla, route, read, onChange) {
    this.#read = read;
    this.#onChange = () => this.#closing.signal.aborted || onChange();
    this.#follow(colla, route);
  }

  /** Reads again. Reads never overlap, and the calls that come during one share the next. */
  async refresh() {
    this.#isBehind = true;
    if (this.#isReading) return;
    this.#isReading = true;
    try {
      while (this.#isBehind && !this.#closing.signal.aborted) await this.#readOnce();
    } finally {
      this.#isReading = false;
    }
  }

  close() {
    this.#closing.abort();
  }

  async #readOnce() {
    this.#isBehind = false;
    try {
      await this.#read();
      this.isConnected = true;
      this.refusal = null;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (isPassing(error)) this.isConnected = false;
      else this.refusal = error;
      this.#isBehind ||= isPassing(error);
    }
    this.#onChange();
    if (!this.isConnected) await pause(RETRY_MILLIS);
  }

  /** @type {(colla: Colla, route: string) => void} */
  #follow(colla, route) {
    const { id, token } = colla.keys;
    const listeners = {
      onEvent: () => this.refresh(),
      // The read tells a lost connection from a stream that merely ended, and why one was refused.
      onState: (/** @type {boolean} */ connected) => connected || this.refresh(),
      onRefused: async () => {
        await this.refresh();
        if (colla.keys.token !== token) this.#follow(colla, route);
      },
    };
    followEvents(`colles/${id}${route}`, token, listeners, this.#closing.signal);
  }
}
