import { Latest, Problem } from "../../common/api.js";
import { recall, remember } from "../memory.js";

/** @import { Notice } from "../../common/notice.js" */
/** @import { Colla } from "../colla.js" */
/** @import { Plan } from "../memory.js" */

/** @typedef {{position: string, floor: number, column: number, name: string | null, height?: number | null, substitutes?: string[]}} Slot */
/** @typedef {{positions: string[], needed: number, available: number}} Shortage */
/** @typedef {{castell: string, feasible: boolean, missing: number, shortages: Shortage[]}} Feasibility */
/** @typedef {{floor: number, spread: number | null, uneven: boolean, unmeasured: number}} Level */
/** @typedef {Feasibility & {slots: Slot[], floors: Level[], irreplaceable: string[]}} Lineup */

/** @type {(slot: Slot) => string} */
export const placeOf = ({ position, floor, column }) => `${position}/${floor}/${column}`;

/** @type {(slot: Slot) => Slot} */
const bare = ({ position, floor, column, name }) => ({ position, floor, column, name });

/** The state of a rehearsal: who is present, what the team has pinned, and the plans that the service made. */
export class Rehearsal {
  /** @type {Feasibility[]} */
  repertoire = [];
  /** @type {Lineup | null} */
  lineup = null;
  /**
   * Who stood before the last change in each place that it affected.
   * @type {Map<string, string | null>}
   */
  replaced = new Map();
  #colla;
  #notice;
  #changes = new EventTarget();
  #updates = new Latest();

  /**
   * @param {Colla} colla
   * @param {Notice} notice
   */
  constructor(colla, notice) {
    this.#colla = colla;
    this.#notice = notice;
    this.plan = recall(colla.keys.id);
    colla.onChange(() => this.#followRoster());
  }

  /** @param {() => void} listener */
  onChange(listener) {
    this.#changes.addEventListener("change", listener);
  }

  /**
   * @param {string[]} names
   * @param {boolean} present
   */
  mark(names, present) {
    const marked = new Set(names);
    const others = this.plan.absent.filter((name) => !marked.has(name));
    const pinned = this.plan.pinned.filter(({ name }) => present || !marked.has(name ?? ""));
    return this.#update({ absent: present ? others : [...others, ...names], pinned });
  }

  /** @param {string} castell */
  async choose(castell) {
    if (castell !== this.lineup?.castell) await this.#update({ castell, pinned: [], slots: [] });
  }

  /** @param {boolean} nucleus */
  setNucleus(nucleus) {
    return this.#update({ nucleus, pinned: this.plan.pinned.filter(({ floor }) => floor > 0) });
  }

  /** Levels the floors afresh around the pins. */
  redraft() {
    return this.#update({ slots: [] });
  }

  /** @param {Slot} slot */
  isPinned(slot) {
    return this.plan.pinned.some((pin) => placeOf(pin) === placeOf(slot));
  }

  /** @param {...Slot} slots */
  pin(...slots) {
    return this.#update({ pinned: [...this.#pinsOutside(slots), ...slots.filter(({ name }) => name).map(bare)] });
  }

  /** @param {Slot} slot */
  unpin(slot) {
    return this.#update({ pinned: this.#pinsOutside([slot]) });
  }

  /** @param {Slot[]} slots */
  #pinsOutside(slots) {
    return this.plan.pinned.filter(
      (pin) => !slots.some((slot) => placeOf(slot) === placeOf(pin) || slot.name === pin.name),
    );
  }

  /** Removes people who have left the roster from this device's storage too. */
  #followRoster() {
    const names = new Set(this.#colla.people.map(({ name }) => name));
    const known = (/** @type {Slot} */ { name }) => names.has(name ?? "");
    const injured = new Set(this.#colla.people.filter((person) => person.injured).map(({ name }) => name));
    const { absent, pinned, slots } = this.plan;
    this.#update({
      absent: absent.filter((name) => names.has(name)),
      pinned: pinned.filter((pin) => known(pin) && !injured.has(pin.name ?? "")),
      slots: slots.map((slot) => (known(slot) ? slot : { ...slot, name: null })),
    });
  }

  /** @param {Partial<Plan>} change */
  async #update(change) {
    const signal = this.#updates.start();
    this.#keep(change);
    try {
      await this.#ask(signal);
      this.#notice.clear();
    } catch (error) {
      if (signal.aborted) return;
      if (await this.#recover(error)) return;
      // A line-up that no longer matches who is here must not stay in view.
      this.lineup = null;
      this.#notice.report(error);
    }
    this.#changes.dispatchEvent(new Event("change"));
  }

  /**
   * The roster may have changed since the plan was made, here or on another device.
   * @param {unknown} error
   */
  async #recover(error) {
    const code = error instanceof Problem && error.code;
    if (code !== "invalid-pin" || !this.plan.pinned.length) return false;
    await this.#update({ pinned: [] });
    this.#notice.report(error);
    return true;
  }

  /** @param {AbortSignal} signal */
  async #ask(signal) {
    const { absent, nucleus, pinned, slots } = this.plan;
    const post = (/** @type {string} */ route, fields = {}) =>
      this.#colla.ask(route, { method: "POST", json: { absent, nucleus, ...fields }, signal });

    this.repertoire = (await post("/repertoire")).castells;
    const chosen = this.repertoire.find(({ castell }) => castell === this.plan.castell);
    const castell = (chosen ?? this.repertoire.findLast(({ feasible }) => feasible))?.castell ?? null;
    this.lineup = castell ? await post("/lineups", { castell, pinned, previous: slots }) : null;

    const standing = this.lineup?.slots.map(bare) ?? [];
    const now = new Map(standing.map((slot) => [placeOf(slot), slot.name]));
    const affected = slots.filter((slot) => now.has(placeOf(slot)) && now.get(placeOf(slot)) !== slot.name);
    this.replaced = new Map(affected.map((slot) => [placeOf(slot), slot.name]));
    this.#keep({ castell, slots: standing });
  }

  /** @param {Partial<Plan>} change */
  #keep(change) {
    this.plan = { ...this.plan, ...change };
    remember(this.#colla.keys.id, this.plan);
  }
}
