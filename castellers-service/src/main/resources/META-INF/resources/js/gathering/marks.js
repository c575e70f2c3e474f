import { Problem } from "../../common/api.js";
import { isPassing, pause } from "../retry.js";
import { store, stored } from "../storage.js";

/** @import { Colla } from "../colla.js" */
/** @typedef {"yes" | "no" | "maybe"} Answer */
/** @typedef {{answer?: Answer, present?: boolean}} Mark */

/** @type {Answer[]} */
export const ANSWERS = ["yes", "maybe", "no"];

/** A browser has six connections to a site, and the events and reads need some. */
const MOST_AT_ONCE = 3;
const RETRY_MILLIS = 1500;

/**
 * The answers and check-ins tapped on this device for one gathering. Each shows at once, and is sent until the service
 * has it, also after a reload. Sending one twice does no harm.
 */
export class Marks {
  /**
   * Why the service would not take the latest taps.
   * @type {Problem | null}
   */
  refusal = null;
  /** @type {Map<string, Mark>} by person */
  #unsent;
  /** @type {Map<string, Mark>} saved, but perhaps not in what was last read */
  #unread = new Map();
  /** @type {Map<string, Promise<void>>} one request at a time for each person, so that their taps keep their order */
  #sending = new Map();
  #colla;
  #route;
  #storageName;
  #onChange;

  /**
   * @param {Colla} colla
   * @param {string} gatheringId
   * @param {() => void} onChange
   * @param {string} [author] keeps apart the taps of different links on one device
   */
  constructor(colla, gatheringId, onChange, author = "team") {
    this.#colla = colla;
    this.#route = `/gatherings/${gatheringId}/attendance`;
    this.#storageName = `${gatheringId}.${author}.unsent`;
    this.#onChange = onChange;
    this.#unsent = new Map(stored(this.#storageName));
    this.#sendMore();
  }

  get unsent() {
    return this.#unsent.size;
  }

  /**
   * What to show on top of what was last read.
   * @param {string} person
   * @returns {Mark}
   */
  of(person) {
    return { ...this.#unread.get(person), ...this.#unsent.get(person) };
  }

  /** @type {(people: string[], mark: Mark) => void} */
  set(people, mark) {
    for (const person of people) this.#unsent.set(person, { ...this.#unsent.get(person), ...mark });
    this.refusal = null;
    this.#changed();
  }

  /** Ends when nothing is left to send. */
  async sent() {
    while (this.#sending.size) await Promise.all(this.#sending.values());
  }

  /**
   * Call before reading the attendance, and call the result with the read in hand: it holds all that was saved before.
   * @returns {() => void}
   */
  beginRead() {
    const covered = [...this.#unread];
    return () => covered.forEach(([person, mark]) => this.#unread.get(person) === mark && this.#unread.delete(person));
  }

  #changed() {
    store(this.#storageName, this.#unsent.size ? [...this.#unsent] : null);
    this.#sendMore();
    this.#onChange();
  }

  #sendMore() {
    for (const [person, mark] of this.#unsent) {
      if (this.#sending.size === MOST_AT_ONCE) return;
      if (!this.#sending.has(person)) this.#sending.set(person, this.#send(person, mark));
    }
  }

  /** @type {(person: string, mark: Mark) => Promise<void>} */
  async #send(person, mark) {
    let isSettled = true;
    try {
      await this.#colla.askInTime(`${this.#route}/${person}`, { method: "PUT", json: mark });
      this.#unread.set(person, { ...this.#unread.get(person), ...mark });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      isSettled = !isPassing(error);
      if (isSettled) this.refusal = error;
      else await pause(RETRY_MILLIS);
    }
    if (isSettled && this.#unsent.get(person) === mark) this.#unsent.delete(person);
    this.#sending.delete(person);
    this.#changed();
  }
}
