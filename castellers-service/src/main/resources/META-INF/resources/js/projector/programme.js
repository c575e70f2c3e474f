import { fetchJson, Latest } from "../../common/api.js";
import { followEvents } from "../../common/events.js";
import { isProblem } from "../retry.js";

/** @import { Slot } from "../lineup/places.js" */
/** @typedef {{id: string, castell: string, published: boolean, result?: string | null, written?: string | null}} Summary */

const RETRY_MILLIS = 3000;

/** A gathering's published line-ups, kept current, and the one that is on the screen. */
export class Programme {
  /** @type {Summary[]} */
  castells = [];
  /** @type {Summary & {slots: Slot[]} | undefined} */
  shown;
  /** @type {"loading" | "live" | "reconnecting" | "wrongLink"} */
  state = "loading";
  /** @type {string | undefined} chosen by hand */
  #chosen;
  #path;
  #token;
  #onChange;
  #readings = new Latest();
  #following = new AbortController();

  /**
   * @param {string} path of the gathering
   * @param {string} token
   * @param {() => void} onChange
   */
  constructor(path, token, onChange) {
    this.#path = path;
    this.#token = token;
    this.#onChange = onChange;
  }

  follow() {
    const listener = {
      onEvent: () => this.#read(),
      onState: (/** @type {boolean} */ connected) => connected || this.#enter("reconnecting"),
      onRefused: () => this.#refuse(),
    };
    followEvents(`${this.#path}/events`, this.#token, listener, this.#following.signal);
  }

  /** The one chosen by hand or else the next to be built, which is the first without a result. */
  get wanted() {
    const { castells } = this;
    return castells.find(({ id }) => id === this.#chosen) ?? castells.find(({ result }) => !result) ?? castells.at(-1);
  }

  /** @param {string} id */
  choose(id) {
    this.#chosen = id;
    this.#onChange();
    this.#read();
  }

  /** @param {number} steps */
  move(steps) {
    const target = this.wanted && this.castells[this.castells.indexOf(this.wanted) + steps];
    if (target) this.choose(target.id);
  }

  async #read() {
    const signal = this.#readings.start();
    const call = { signal, headers: { Authorization: `Bearer ${this.#token}` } };
    try {
      this.#list(await fetchJson(`${this.#path}/castells`, call));
      const { wanted } = this;
      this.shown = wanted && { ...wanted, slots: (await fetchJson(`${this.#path}/castells/${wanted.id}`, call)).slots };
      this.#enter("live");
    } catch (error) {
      if (signal.aborted) return;
      if (isProblem(error, "wrong-token", "gathering-not-found", "colla-not-found")) return this.#refuse();
      // A line-up that was withdrawn between the two requests is no loss of connection.
      if (!isProblem(error, "lineup-not-found")) this.#enter("reconnecting");
      setTimeout(() => signal.aborted || this.#read(), RETRY_MILLIS);
    }
  }

  /**
   * Once the castell that was chosen by hand gets its result, the screen moves on by itself again.
   * @param {Summary[]} castells
   */
  #list(castells) {
    const isBuilt = (/** @type {Summary[]} */ list) => list.some(({ id, result }) => id === this.#chosen && result);
    if (isBuilt(castells) && !isBuilt(this.castells)) this.#chosen = undefined;
    this.castells = castells.filter(({ published }) => published);
  }

  /** A link that was withdrawn leaves no names on the screen. */
  #refuse() {
    this.#following.abort();
    this.#readings.abort();
    this.castells = [];
    this.shown = undefined;
    this.#enter("wrongLink");
  }

  /** @param {Programme["state"]} state */
  #enter(state) {
    if (this.state !== "wrongLink") this.state = state;
    this.#onChange();
  }
}
