import { newKey, Problem } from "../../../common/api.js";
import { isPassing, isProblem, pause } from "../../retry.js";
import { texts, wordsFor } from "../texts.js";
import { SavedLineup } from "./saved-lineup.js";

/** @import { Colla } from "../../colla.js" */
/** @import { Lineup } from "../places.js" */
/** @import { Edit } from "./edits.js" */

const RETRY_MILLIS = 1500;

/**
 * Sends a line-up's edits one at a time and in order, and meanwhile shows them as if they were made.
 * It fires "change" whenever there is something new to draw, and "saved" after each write.
 */
export class Editor extends EventTarget {
  /** @type {Edit[]} the first is being sent */
  pending = [];
  /** @type {Edit | undefined} */
  lastSaved;
  /** @type {(() => string)[]} what was not done and why, until the user has seen it */
  failures = [];
  isUnanswered = false;
  #colla;

  /**
   * @param {Colla} colla
   * @param {{gathering: string, lineup: string}} paths
   */
  constructor(colla, paths) {
    super();
    this.#colla = colla;
    this.paths = paths;
    this.saved = new SavedLineup(colla, paths.lineup, () => this.#announce());
    addEventListener("beforeunload", (event) => this.pending.length && event.preventDefault());
  }

  /** @returns {Lineup | undefined} */
  get lineup() {
    /** @type {(lineup: Lineup, edit: Edit) => Lineup} */
    const previewed = (lineup, { holds, preview }) => (preview && (holds?.(lineup) ?? true) ? preview(lineup) : lineup);
    return this.saved.current && this.pending.reduce(previewed, this.saved.current);
  }

  /** @param {...Edit} edits */
  add(...edits) {
    const isIdle = !this.pending.length;
    this.pending.push(...edits);
    if (isIdle) this.failures = [];
    this.lastSaved = undefined;
    this.#announce();
    if (isIdle) this.#sendAll(this.pending);
  }

  undo() {
    const last = this.lastSaved;
    if (!last?.undo) return;
    const text = () => `${texts().undo} · ${last.text()}`;
    this.add(...last.undo.map((edit) => ({ ...edit, text })));
  }

  /** Gives up on an edit that gets no answer, and on those that wait behind it. */
  abandon() {
    this.pending = [];
    this.isUnanswered = false;
    this.failures.push(() => texts().abandoned);
    this.#announce();
  }

  dismiss() {
    this.failures = [];
    this.lastSaved = undefined;
    this.#announce();
  }

  /** @param {Edit[]} queue which is no longer `pending` once it is abandoned */
  async #sendAll(queue) {
    while (queue.length && queue === this.pending) {
      const [edit] = queue;
      try {
        await this.#send(edit);
        this.lastSaved = edit;
        this.dispatchEvent(new Event("saved"));
      } catch (error) {
        if (queue !== this.pending) return;
        const reason = wordsFor(error);
        this.failures.push(() => texts().notDone(edit.text(), reason()));
      }
      queue.shift();
      this.isUnanswered = false;
      this.#announce();
    }
  }

  /**
   * If another device got in first, the edit is sent again for as long as its own places are untouched.
   * @param {Edit} edit
   */
  async #send(edit) {
    if (!edit.holds) {
      await this.#write(edit);
      return this.saved.read();
    }
    for (let seen = this.saved.current; seen && edit.holds(seen); seen = this.saved.current) {
      try {
        return this.saved.accept(await this.#write(edit, seen.revision));
      } catch (error) {
        if (!isProblem(error, "stale-version")) throw error;
        await this.saved.read();
        if (this.saved.current?.revision === seen.revision) await pause(RETRY_MILLIS);
      }
    }
    throw new Problem("overtaken");
  }

  /**
   * Repeats a request until it is answered. Unlike Colla.write it never gives up, since later edits wait behind it.
   * @param {Edit} edit
   * @param {number} [revision]
   */
  async #write(edit, revision) {
    const headers = {
      "Idempotency-Key": newKey(),
      ...(revision !== undefined && { "If-Match": `"${revision}"` }),
    };
    while (this.pending.includes(edit)) {
      try {
        return await this.#colla.askInTime(edit.route(this.paths), { method: "POST", ...edit.call, headers });
      } catch (error) {
        if (!(error instanceof Problem && isPassing(error))) throw error;
        this.isUnanswered = this.pending.includes(edit);
        this.#announce();
        await pause(RETRY_MILLIS);
      }
    }
    throw new Problem("unconfirmed");
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
  }
}
