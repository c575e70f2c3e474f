import { Live } from "../live.js";
import { Marks } from "./marks.js";

/** @import { Colla } from "../colla.js" */
/** @import { Answer } from "./marks.js" */

/** @typedef {{id: string, kind: "rehearsal" | "performance", startsAt: string, title: string | null, place: string | null}} Gathering */
/** @typedef {{person: string, name: string, answer: Answer | null, present: boolean, droppedOut: boolean, injured: boolean, guest: boolean}} Attendee */
/** @typedef {"descarregat" | "carregat" | "intent" | "intent-desmuntat"} Result */
/** @typedef {{id: string, castell: string, published: boolean, result: Result | null, written: string | null, dropouts: number}} Summary */
/** @typedef {(castells: Summary[]) => Summary[]} Rearrangement */

/** The open gathering as last read, with this device's taps on top until the service has them. */
export class Evening {
  id = "";
  /** @type {Gathering | null} null until it has been read */
  gathering = null;
  /** @type {Live | null} */
  live = null;
  /** @type {Attendee[]} */
  #attendees = [];
  /** @type {Summary[]} */
  #castells = [];
  /** @type {Set<{apply: Rearrangement, isSettled: boolean}>} */
  #rearrangements = new Set();
  #writes = Promise.resolve();
  /** @type {Map<string, Marks>} by gathering, so that taps are still sent after leaving it */
  #marks = new Map();
  #events = new EventTarget();
  #colla;

  /** @param {Colla} colla */
  constructor(colla) {
    this.#colla = colla;
  }

  /** @param {() => void} listener */
  onChange(listener) {
    this.#events.addEventListener("change", listener);
  }

  /** @param {() => void} listener called after each read, for whatever reads more of the gathering */
  onRead(listener) {
    this.#events.addEventListener("read", listener);
  }

  /** @param {string} id empty to open none */
  open(id) {
    if (id === this.id) return;
    this.live?.close();
    this.id = id;
    this.gathering = null;
    this.#attendees = [];
    this.#castells = [];
    this.live = id ? new Live(this.#colla, `${this.route}/events`, () => this.#read(id), this.#changed) : null;
    this.live?.refresh();
    this.#changed();
  }

  get route() {
    return `/gatherings/${this.id}`;
  }

  get marks() {
    const author = this.#colla.summary.canChange ? "team" : "reader";
    const marks = this.#marks.get(this.id) ?? new Marks(this.#colla, this.id, this.#changed, author);
    this.#marks.set(this.id, marks);
    return marks;
  }

  /** @returns {Attendee[]} */
  get attendees() {
    return this.#attendees.map((attendee) => {
      const mark = this.marks.of(attendee.person);
      const droppedOut = mark.present === undefined ? attendee.droppedOut : attendee.injured || !mark.present;
      return { ...attendee, ...mark, droppedOut };
    });
  }

  get castells() {
    return [...this.#rearrangements].reduce((castells, { apply }) => apply(castells), this.#castells);
  }

  /** @type {(id: string, order: number) => Promise<void>} */
  move(id, order) {
    return this.#rearrange(`${id}/order`, { method: "PUT", json: { order } }, (castells) =>
      castells.filter((one) => one.id !== id).toSpliced(order - 1, 0, ...castells.filter((one) => one.id === id)),
    );
  }

  /** @param {string} id */
  remove(id) {
    return this.#rearrange(id, { method: "DELETE" }, (castells) => castells.filter((one) => one.id !== id));
  }

  /**
   * Shows a change to the list at once, and sends it after the ones before it.
   * @type {(path: string, call: {method: string, json?: unknown}, apply: Rearrangement) => Promise<void>}
   */
  async #rearrange(path, call, apply) {
    const rearrangement = { apply, isSettled: false };
    this.#rearrangements.add(rearrangement);
    this.#changed();
    const route = `${this.route}/castells/${path}`;
    const write = this.#writes.then(() => this.#colla.write(route, call));
    this.#writes = write.catch(() => undefined);
    try {
      await write;
      rearrangement.isSettled = true;
    } finally {
      if (!rearrangement.isSettled) this.#rearrangements.delete(rearrangement);
      this.#changed();
      this.live?.refresh();
    }
  }

  /** @param {string} id */
  async #read(id) {
    const endRead = this.marks.beginRead();
    const settled = [...this.#rearrangements].filter(({ isSettled }) => isSettled);
    const ask = (/** @type {string} */ part) => this.#colla.askInTime(`/gatherings/${id}${part}`);
    const parts = await Promise.all([ask(""), ask("/attendance"), ask("/castells"), this.#colla.catchUp()]);
    if (id !== this.id) return;
    [this.gathering, this.#attendees, this.#castells] = parts;
    endRead();
    for (const rearrangement of settled) this.#rearrangements.delete(rearrangement);
    this.#events.dispatchEvent(new Event("read"));
  }

  #changed = () => void this.#events.dispatchEvent(new Event("change"));
}
