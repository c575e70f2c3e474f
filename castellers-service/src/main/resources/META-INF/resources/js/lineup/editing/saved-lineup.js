import { withLineNumbers } from "../places.js";
import { wordsFor } from "../texts.js";

/** @import { Colla } from "../../colla.js" */
/** @import { Lineup } from "../places.js" */

/** A line-up as the service last gave it. */
export class SavedLineup {
  /** @type {Lineup | undefined} */
  current;
  /** @type {(() => string) | undefined} why the last reading failed */
  problem;
  #colla;
  #route;
  #onChange;
  /** @type {Promise<void> | undefined} */
  #reading;
  #isOutdated = false;

  /**
   * @param {Colla} colla
   * @param {string} route
   * @param {() => void} onChange
   */
  constructor(colla, route, onChange) {
    this.#colla = colla;
    this.#route = route;
    this.#onChange = onChange;
  }

  /** One reading at a time, so that a slow network neither piles them up nor delivers them out of order. */
  read() {
    this.#isOutdated = true;
    return (this.#reading ??= this.#readUntilCurrent().finally(() => (this.#reading = undefined)));
  }

  /**
   * Takes a write's answer, unless a reading has already brought something later.
   * @param {Lineup} lineup
   */
  accept(lineup) {
    if (lineup.revision >= (this.current?.revision ?? 0)) this.current = withLineNumbers(lineup);
    this.problem = undefined;
  }

  async #readUntilCurrent() {
    while (this.#isOutdated) {
      this.#isOutdated = false;
      try {
        this.accept(await this.#colla.askInTime(this.#route));
      } catch (error) {
        this.problem = wordsFor(error);
      }
      this.#onChange();
    }
  }
}
