import { button, element } from "../../common/dom.js";
import { update } from "../redraw.js";
import { notice } from "./editing/progress.js";
import { faultsOf } from "./looks.js";
import { namesIn, placeName } from "./places.js";
import { texts } from "./texts.js";

/** @import { Lineup, Slot } from "./places.js" */

/** In cm: the same as makes one floor uneven. */
const MOST_LEAN = 5;
const MOST_NAMED = 3;

/** What needs the team's attention: `urgent` goes above the drawing, and `details` below it. */
export class Findings {
  urgent = element("div", { class: "stack tight", role: "status" });
  #checks = new Disclosure("checks");
  #unplaced = new Disclosure("unplaced");
  details = element("div", { class: "findings" }, this.#checks.node, this.#unplaced.node);
  #onShow;
  #onRepair;

  /**
   * @param {(slotId: string) => void} onShow
   * @param {() => void} onRepair
   */
  constructor(onShow, onRepair) {
    this.#onShow = onShow;
    this.#onRepair = onRepair;
  }

  /**
   * @param {Lineup} lineup
   * @param {boolean} canChange
   */
  draw(lineup, canChange) {
    const gaps = gapsIn(lineup);
    const repair = button({ class: "button", "data-key": "repair" }, this.#onRepair, texts().seeRepair);
    update(
      this.urgent,
      lineup.missing > 0 && notice("error", shortfallOf(lineup)),
      gaps.length > 0 && notice("warning", gaps.join(" · "), ...(canChange ? [repair] : [])),
    );
    const checks = [
      ...floorFaultsOf(lineup).map((fault) => element("li", {}, fault)),
      ...lineup.slots.filter((slot) => faultsOf(slot).length).map((slot) => this.#check(slot)),
    ];
    this.#checks.draw(texts().toCheck(checks.length), checks);
    const unplaced = lineup.unplaced.map((name) => element("li", {}, name));
    this.#unplaced.draw(texts().unplaced(unplaced.length), unplaced);
  }

  /** @param {Slot} slot */
  #check(slot) {
    const show = button({ class: "chip", "data-key": slot.id }, () => this.#onShow(slot.id), slot.name ?? "");
    return element("li", {}, show, ` ${placeName(slot)}: ${faultsOf(slot).join(", ")}`);
  }
}

/** A list that stays open or shut while its content changes. */
class Disclosure {
  #summary = element("summary");
  #list = element("ul");

  /** @param {string} kind */
  constructor(kind) {
    this.node = element("details", { class: kind }, this.#summary, this.#list);
  }

  /**
   * @param {string} title
   * @param {Node[]} items
   */
  draw(title, items) {
    this.node.hidden = !items.length;
    update(this.#summary, title);
    update(this.#list, ...items);
  }
}

/** @param {Lineup} lineup */
export function shortfallOf({ missing, shortages }) {
  const each = shortages.map(({ positions, available, needed }) =>
    texts().shortage(positions.join(", "), available, needed),
  );
  return [texts().short(missing), ...each].join(" · ");
}

/**
 * What a repair could mend.
 * @param {Lineup} lineup
 */
function gapsIn({ slots, missing, result }) {
  const dropouts = namesIn(slots.filter(({ absence }) => absence === "dropped-out"));
  const late = slots.filter(({ absence }) => absence === "not-arrived").length;
  const vacant = slots.filter(({ name, cordo }) => !name && (cordo ?? 0) <= 1).length;
  const who = dropouts.length > MOST_NAMED ? texts().people(dropouts.length) : dropouts.join(", ");
  return [
    dropouts.length > 0 && texts().droppedOut(who, dropouts.length),
    late > 0 && texts().notArrived(late),
    vacant > missing && !result && texts().emptyPlaces(vacant),
  ].flatMap((gap) => gap || []);
}

/** @param {Lineup} lineup */
function floorFaultsOf({ floors, slots }) {
  const worstLean = floors.find(({ lean }) => lean === Math.max(...floors.map((level) => level.lean ?? 0)));
  return floors.flatMap((level) => {
    const { floor, spread, uneven, lean, unmeasured } = level;
    const name = slots.find((slot) => slot.floor === floor)?.position ?? "";
    return [
      uneven && texts().uneven(name, texts().number(spread ?? 0)),
      level === worstLean && floor > 1 && (lean ?? 0) > MOST_LEAN && texts().leans(name, texts().number(lean ?? 0)),
      unmeasured > 0 && spread !== null && texts().unmeasured(name, unmeasured),
    ].flatMap((fault) => fault || []);
  });
}
