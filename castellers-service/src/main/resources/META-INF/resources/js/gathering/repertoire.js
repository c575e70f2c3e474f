import { button, byId, element } from "../../common/dom.js";
import { onLanguageChange } from "../../common/language.js";
import { currentScreen, goTo, onNavigation } from "../navigation.js";
import { texts } from "../texts.js";
import { patch, setText, TaskNotice, titled } from "../view.js";

/** @import { Colla } from "../colla.js" */
/** @import { Evening } from "./evening.js" */
/** @typedef {{positions: string[], needed: number, available: number}} Shortage */
/** @typedef {{castell: string, feasible: boolean, missing: number, shortages: Shortage[]}} Feasibility */

/** @type {Record<string, object>} what each choice adds to the request for a line-up */
const EXTENTS = { full: { pinya: "full" }, nucleus: { nucleus: true }, trunk: {} };

/**
 * A pilar is a castell of one.
 * @type {(one: Feasibility, other: Feasibility) => number}
 */
const byFamily = (one, other) => one.castell.replace(/^p/, "1").localeCompare(other.castell.replace(/^p/, "1"));

/**
 * The castells that the available people can build, and what the others lack, nearest first. A tap adds one.
 * @param {Colla} colla
 * @param {Evening} evening
 */
export function startRepertoire(colla, evening) {
  const extent = byId("extent", HTMLSelectElement);
  const notice = new TaskNotice("repertoire-notice");
  const loadNotice = new TaskNotice("repertoire-load-notice");
  /** @type {{gathering: string, castells: Feasibility[]}} */
  let repertoire = { gathering: "", castells: [] };
  let isLoading = false;
  let isBehind = false;

  extent.addEventListener("change", load);
  evening.onRead(load);
  onNavigation(load);
  onLanguageChange(draw);

  function isShown() {
    const { tab, gathering, pane, lineup } = currentScreen();
    return tab === "gatherings" && gathering && pane === "programme" && !lineup;
  }

  async function load() {
    draw();
    isBehind = true;
    if (isLoading || !isShown()) return;
    isLoading = true;
    isBehind = false;
    try {
      const { id, route } = evening;
      const query = { nucleus: String(extent.value !== "trunk") };
      repertoire = { gathering: id, castells: (await colla.askInTime(`${route}/repertoire`, { query })).castells };
      loadNotice.clear();
    } catch (error) {
      loadNotice.report(error);
    }
    isLoading = false;
    if (isBehind) load();
    else draw();
  }

  /** @param {string} castell */
  async function add(castell) {
    const { id, route, marks } = evening;
    notice.say("info", () => texts().drafting(castell));
    // It is drafted from the people whom the service knows to be here.
    await marks.sent();
    const lineup = await colla.write(`${route}/castells`, { json: { castell, ...EXTENTS[extent.value] } });
    notice.clear();
    evening.live?.refresh();
    if (isShown() && evening.id === id) goTo({ lineup: lineup.id });
  }

  function draw() {
    const castells = repertoire.gathering === evening.id ? repertoire.castells : [];
    const possible = castells.filter(({ feasible }) => feasible).sort(byFamily);
    const lacking = castells.filter(({ feasible }) => !feasible).sort((one, other) => one.missing - other.missing);
    setText("repertoire-basis", castells.length ? basis(possible.length > 0) : texts().loading);
    patch("possible", possible.map(chip));
    setText("lacking-count", texts().outOfReach(lacking.length));
    patch("lacking", lacking.map(row));
    byId("out-of-reach", HTMLElement).hidden = !lacking.length;
  }

  /** @param {boolean} isAnyPossible */
  function basis(isAnyPossible) {
    const { attendees } = evening;
    const isUnderWay = attendees.some(({ present }) => present);
    const count = attendees.filter(
      (one) => !one.droppedOut && (isUnderWay ? one.present : one.answer === "yes"),
    ).length;
    if (!count) return texts().nobodyAvailable;
    const people = isUnderWay ? texts().fromPresent(count) : texts().fromAnswers(count);
    return isAnyPossible ? `${people}:` : `${people}: ${texts().nonePossible}`;
  }

  /** @param {Feasibility} feasibility */
  function row(feasibility) {
    const lacks = feasibility.shortages.map(({ positions, needed, available }) =>
      texts().shortage(positions.join(" + "), needed, available),
    );
    const description = titled(texts().missing(feasibility.missing), lacks.join("; "));
    return element("li", { "data-key": `${feasibility.castell}/lacks` }, chip(feasibility), description);
  }

  /** @param {Feasibility} feasibility */
  function chip({ castell }) {
    const attributes = { class: "chip castell", "data-key": castell };
    if (!colla.summary.canChange) return element("span", attributes, castell);
    const label = texts().addCastell(castell);
    return button({ ...attributes, "aria-label": label }, () => notice.attempt(() => add(castell)), castell);
  }
}
