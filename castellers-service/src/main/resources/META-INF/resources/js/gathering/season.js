import { byId, element } from "../../common/dom.js";
import { onLanguageChange } from "../../common/language.js";
import { Latest } from "../../common/api.js";
import { currentScreen, onNavigation } from "../navigation.js";
import { fold } from "../spelling.js";
import { texts } from "../texts.js";
import { redraw, rows, setText, TaskNotice, titled } from "../view.js";

/** @import { Colla } from "../colla.js" */
/** @import { Result } from "./evening.js" */
/** @typedef {{name: string, rehearsals: number, performances: number, places: Record<string, number>}} PersonRecord */
/** @typedef {{castell: string, results: Partial<Record<Result, number>>}} CastellRecord */
/** @typedef {{rehearsals: number, performances: number, people: PersonRecord[], castells: CastellRecord[]}} Season */

/** @type {Result[]} */
const RESULTS = ["descarregat", "carregat", "intent", "intent-desmuntat"];
const YEARS_OFFERED = 6;

/**
 * A calendar year's results, and each person's attendance and places.
 * @param {Colla} colla
 */
export function startSeason(colla) {
  const year = byId("season-year", HTMLSelectElement);
  const search = byId("season-search", HTMLInputElement);
  const notice = new TaskNotice("season-notice");
  const loads = new Latest();
  /** @type {Season | null} */
  let season = null;

  for (let age = 0; age < YEARS_OFFERED; age++) year.add(new Option(String(new Date().getFullYear() - age)));
  year.addEventListener("change", load);
  search.addEventListener("input", draw);
  onNavigation(load);
  document.addEventListener("visibilitychange", load);
  onLanguageChange(draw);

  async function load() {
    if (document.hidden || !currentScreen().season) return;
    const startOf = (/** @type {number} */ later) => new Date(Number(year.value) + later, 0).toISOString();
    try {
      season = await colla.ask("/season", { query: { from: startOf(0), to: startOf(1) }, signal: loads.start() });
      notice.clear();
    } catch (error) {
      season = null;
      notice.report(error);
    }
    draw();
  }

  function draw() {
    byId("season-body", HTMLElement).hidden = !season;
    setText("season-facts", season ? texts().seasonCounts(season.rehearsals, season.performances) : "");
    if (!season) return;
    const total = season;
    const people = season.people
      .filter(({ name }) => fold(name).includes(fold(search.value)))
      .sort((one, other) => other.rehearsals + other.performances - one.rehearsals - one.performances);
    const castells = season.castells.map(castellRow);
    search.placeholder = texts().findName;
    redraw("season-castells", castells.length ? castells : [element("li", { class: "hint" }, texts().noResults)]);
    redraw(
      "season-people",
      rows(people, (person) => personRow(person, total)),
    );
  }
}

/** @param {CastellRecord} record */
function castellRow({ castell, results }) {
  const badges = RESULTS.filter((result) => results[result]).map((result) =>
    element(
      "span",
      { class: `badge ${result === "descarregat" ? "good" : "warning"}` },
      `${results[result]} × ${texts().results[result]}`,
    ),
  );
  return element("li", { class: "row" }, element("strong", {}, castell), " ", ...badges);
}

/** @type {(person: PersonRecord, season: Season) => HTMLElement} */
function personRow({ name, rehearsals, performances, places }, season) {
  const taken = Object.entries(places).sort(([, one], [, other]) => other - one);
  const description = titled(name, taken.map(([position, count]) => `${position} × ${count}`).join(", "));
  const attendance = [
    season.rehearsals ? texts().attended("rehearsal", rehearsals, season.rehearsals) : "",
    season.performances ? texts().attended("performance", performances, season.performances) : "",
  ];
  const counts = element("div", { class: "counts" }, ...attendance.map((text) => element("div", {}, text)));
  return element("li", { class: "entry" }, description, " ", counts);
}
