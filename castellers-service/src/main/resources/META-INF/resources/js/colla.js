import { jsonOf, Latest, newKey, Problem, send } from "../common/api.js";
import { language } from "../common/language.js";
import { linkTo } from "./address.js";
import { addRecent } from "./recent.js";
import { isProblem, isUnanswered, withRetry } from "./retry.js";
import { store, stored } from "./storage.js";

/** @import { Call } from "../common/api.js" */
/** @import { Keys } from "./address.js" */

/** @typedef {{name: string, positions: string[], height: number | null, memberNumber: string | null, injured: boolean}} Details */
/** @typedef {Details & {id: string}} Person */
/** @typedef {Details & {id: string | null}} Compared someone new in a file has no id yet */
/** @typedef {{added: Compared[], removed: Compared[], changed: {before: Compared, after: Compared}[]}} Difference */
/** @typedef {{line: number | null, severity: "error" | "warning", code: string, message: string}} FileProblem */
/** @typedef {"read-token" | "all"} Ends what stops working along with the team's token */

const PATIENCE_MILLIS = 20_000;

/** One colla in the API, and its roster as last read. */
export class Colla {
  summary = { name: "", canChange: false };
  /** The version that `people` belongs to. */
  version = 0;
  /** @type {Person[]} */
  people = [];
  /** @type {Record<string, string[]>} */
  positions = {};
  #changes = new EventTarget();
  #refreshes = new Latest();
  #reading = Promise.resolve();
  /**
   * The writes whose fate is unknown, so that the user's own repeat has the same key. Any new write ends them, since
   * after it the same request means something new.
   * @type {{request: string, body: unknown, key: string}[]}
   */
  #unanswered = [];

  /** @param {Keys} keys */
  constructor(keys) {
    this.keys = keys;
  }

  /** @param {() => void} listener */
  onChange(listener) {
    this.#changes.addEventListener("change", listener);
  }

  /** Reads the roster again. If a later refresh overtakes it, both end with that one. */
  async refresh() {
    let awaited;
    this.#reading = this.#read(this.#refreshes.start());
    while (awaited !== this.#reading) {
      const reading = (awaited = this.#reading);
      await reading.catch((error) => {
        if (reading === this.#reading) throw error;
      });
    }
  }

  /** Refreshes only if the roster has changed, and says whether it had. */
  async catchUp() {
    const isBehind = (await this.askInTime("")).version !== this.version;
    if (isBehind) await this.refresh();
    return isBehind;
  }

  /** @type {(route: string, call?: Call) => Promise<any>} */
  ask = async (route, call) => jsonOf(await this.send(route, call), call?.signal);

  /**
   * Gives up on a request that hangs, as they do where a phone has hardly any signal.
   * @type {(route: string, call?: Call) => Promise<any>}
   */
  askInTime = async (route, call) => {
    const deadline = AbortSignal.timeout(PATIENCE_MILLIS);
    try {
      return await this.ask(route, { signal: deadline, ...call });
    } catch (error) {
      throw error === deadline.reason ? new Problem("offline") : error;
    }
  };

  /**
   * @param {string} route
   * @param {Call} [call]
   */
  async send(route, call) {
    const { token } = this.keys;
    try {
      return await this.#sendAs(token, route, call);
    } catch (error) {
      if (!isProblem(error, "wrong-token")) throw error;
      // This device may have replaced the token, and lost the answer.
      await this.#recoverToken(token);
      if (this.keys.token === token) throw error;
      return this.#sendAs(this.keys.token, route, call);
    }
  }

  /**
   * Makes a change once, however often it has to be sent. Writes may overlap.
   * @param {string} route
   * @param {Call & {ifVersion?: number}} call with `ifVersion`, only while what it changes has that version
   * @returns {Promise<any>}
   */
  async write(route, { ifVersion, ...call }) {
    const request = JSON.stringify([route, ifVersion, call]);
    const earlier = this.#unanswered.find((write) => write.request === request && write.body === call.body);
    this.#unanswered = earlier ? this.#unanswered.filter((write) => write !== earlier) : [];
    const key = earlier?.key ?? newKey();
    const headers = { "Idempotency-Key": key, ...(ifVersion !== undefined && { "If-Match": `"${ifVersion}"` }) };
    // A file may rightly take long.
    const ask = call.body ? this.ask : this.askInTime;
    try {
      return await withRetry(() => ask(route, { method: "POST", ...call, headers }));
    } catch (error) {
      if (!isUnanswered(error)) throw error;
      this.#unanswered.push({ request, body: call.body, key });
      throw new Problem("unconfirmed");
    }
  }

  /**
   * The request is stored first: only its repeat can fetch the new token if the answer is lost.
   * @param {Ends} ends
   * @returns {Promise<void>}
   */
  async replaceToken(ends) {
    const { token } = this.keys;
    const isRepeat = stored(this.#replacementName)?.token === token;
    if (!isRepeat) store(this.#replacementName, { token, key: newKey() });
    const { key } = stored(this.#replacementName);
    try {
      await this.#fetchTokens(token, key, ends);
    } catch (error) {
      if (!isRepeat || !isProblem(error, "wrong-token")) throw error;
      // The earlier attempt did arrive, with the other choice.
      await this.#recoverToken(token);
      if (this.keys.token === token) throw error;
      if (ends === "all") await this.replaceToken(ends);
    }
  }

  /** @param {Partial<Keys>} change */
  changeKeys(change) {
    this.keys = { ...this.keys, ...change };
    history.replaceState(history.state, "", linkTo(this.keys));
    if (this.summary.name) this.#addToRecent();
  }

  /**
   * Whether a token still opens the colla.
   * @param {string} token
   */
  async accepts(token) {
    try {
      await this.#sendAs(token, "");
      return true;
    } catch (error) {
      if (isProblem(error, "wrong-token")) return false;
      throw error;
    }
  }

  /**
   * Repeats this device's unanswered replacement of a token that no longer works. Only the one that arrived is answered.
   * @param {string} token
   */
  async #recoverToken(token) {
    const unfinished = stored(this.#replacementName);
    if (unfinished?.token !== token) return;
    await this.#fetchTokens(token, unfinished.key, "read-token").catch((error) => {
      if (!isProblem(error, "wrong-token")) throw error;
      return this.#fetchTokens(token, unfinished.key, "all");
    });
  }

  /**
   * @param {string} token
   * @param {string} key
   * @param {Ends} ends
   */
  async #fetchTokens(token, key, ends) {
    const call = { method: "POST", query: { ends }, headers: { "Idempotency-Key": `${key}-${ends}` } };
    try {
      const keys = await withRetry(async () => jsonOf(await this.#sendAs(token, "/token", call)));
      if (this.keys.token === token) this.changeKeys(keys);
    } catch (error) {
      throw isUnanswered(error) ? new Problem("link-unconfirmed") : error;
    }
    if (stored(this.#replacementName)?.token === token) store(this.#replacementName, null);
  }

  get #replacementName() {
    return `${this.keys.id}.replacement`;
  }

  /** @param {AbortSignal} signal */
  async #read(signal) {
    const [summary, list, positions] = await Promise.all([
      this.ask("", { signal }),
      this.send("/people", { signal }),
      this.ask("/positions", { signal }),
    ]);
    this.people = await jsonOf(list, signal);
    // A proxy may weaken the ETag, or drop it.
    this.version = Number(list.headers.get("ETag")?.match(/\d+/)?.[0] ?? summary.version);
    this.summary = summary;
    this.positions = positions;
    this.#addToRecent();
    this.#changes.dispatchEvent(new Event("change"));
  }

  #addToRecent() {
    addRecent({ keys: this.keys, name: this.summary.name, canChange: this.summary.canChange });
  }

  /**
   * @param {string} token
   * @param {string} route
   * @param {Call} [call]
   */
  #sendAs(token, route, call) {
    const headers = { ...call?.headers, Authorization: `Bearer ${token}`, "Accept-Language": language() };
    return send(`colles/${this.keys.id}${route}`, { ...call, headers, cache: "no-store" });
  }
}
