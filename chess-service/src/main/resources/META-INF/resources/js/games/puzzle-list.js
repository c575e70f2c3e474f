import { button, byId, element } from "../../common/dom.js";
import { download } from "../../common/files.js";
import { onLanguageChange } from "../../common/language.js";
import { localSan, numbered } from "../notation.js";
import { texts } from "../texts.js";
import { Filters } from "./filters.js";
import { PagedList } from "./paged-list.js";
import { store, stored } from "./storage.js";

/** @import { Finding } from "./report.js" */

/** The puzzles, to filter, solve and tick. A tick outlasts the filters and the file, so a sheet can draw on several. */
export class PuzzleList {
  #onSolve;
  /** @type {Finding[]} */
  #findings = [];
  /** @type {Map<string, Finding>} by id */
  #ticked = new Map();
  #rows = new PagedList("missed", (/** @type {Finding} */ finding) => this.#row(finding));
  #filters = new Filters(() => {
    store("filters", this.#filters.wanted);
    this.#draw();
  });

  /**
   * @param {(finding: Finding) => void} onSolve
   * @param {() => string | undefined} solving the id of the puzzle on the board
   */
  constructor(onSolve, solving) {
    this.#onSolve = onSolve;
    byId("download", HTMLElement).addEventListener("click", () => {
      const games = this.chosen.map(({ pgn }) => `${pgn.trim()}\n\n`);
      download(new File(games, "missed-mates.pgn", { type: "application/x-chess-pgn" }));
    });
    byId("next-puzzle", HTMLElement).addEventListener("click", () => {
      const listed = this.#filters.apply(this.#findings);
      const next = listed[(listed.findIndex(({ id }) => id === solving()) + 1) % listed.length];
      if (next) onSolve(next);
    });
    byId("untick", HTMLElement).addEventListener("click", () => {
      this.#ticked.clear();
      this.#keepTicks();
      this.#rows.redraw();
    });
    onLanguageChange(() => this.#draw());
  }

  /** The ticked puzzles, or without any, all that pass the filters. */
  get chosen() {
    return this.#ticked.size ? [...this.#ticked.values()] : this.#filters.apply(this.#findings);
  }

  async restore() {
    this.#ticked = (await stored("ticked")) ?? this.#ticked;
    this.#filters.wanted = (await stored("filters")) ?? {};
    this.#draw();
  }

  /** @param {Finding[]} findings */
  show(findings) {
    // Drawing again would close a menu that is open.
    if (findings.length === this.#findings.length && findings[0] === this.#findings[0]) return;
    // Filters that were chosen for other files might hide every puzzle of these.
    if (this.#findings.length && findings[0] !== this.#findings[0]) store("filters", (this.#filters.wanted = {}));
    this.#findings = [...findings];
    this.#draw();
  }

  #draw() {
    this.#filters.draw(this.#findings);
    this.#rows.show(this.#filters.apply(this.#findings));
    byId("filters", HTMLElement).hidden = !this.#findings.length;
    this.#drawChoice();
  }

  #keepTicks() {
    store("ticked", this.#ticked);
    this.#drawChoice();
  }

  #drawChoice() {
    const count = this.chosen.length;
    byId("missed", HTMLElement).hidden = !this.#findings.length && !count;
    byId("choice", HTMLElement).textContent = this.#ticked.size ? texts().ticked(count) : texts().listed(count);
    byId("untick", HTMLElement).hidden = !this.#ticked.size;
    byId("next-puzzle", HTMLElement).hidden = this.#filters.apply(this.#findings).length < 2;
    for (const id of ["make-worksheet", "download"]) byId(id, HTMLButtonElement).disabled = !count;
  }

  /** @param {Finding} finding */
  #row(finding) {
    const { id, players, source } = finding;
    const tick = element("input", { type: "checkbox" });
    tick.checked = this.#ticked.has(id);
    tick.addEventListener("change", () => {
      if (tick.checked) this.#ticked.set(id, finding);
      else this.#ticked.delete(id);
      this.#keepTicks();
    });
    const story = storyOf(finding);
    const words = element(
      "span",
      {},
      element("span", {}, players),
      element("span", { class: "hint" }, story),
      element("span", { class: "hint" }, [...remarksOn(finding), source].join(" · ")),
    );
    const solve = { class: "button", "aria-label": `${texts().solve}: ${players}, ${story}` };
    return element(
      "li",
      { class: "row spread" },
      element("label", { class: "choice" }, tick, words),
      button(solve, () => this.#onSolve(finding), texts().solve),
    );
  }
}

/** @param {Finding} finding */
function storyOf({ fen, played, in: moves }) {
  return played ? texts().missedMate(moves, numbered(fen, [localSan(played)])[0]) : texts().mateAtEnd(moves);
}

/** @param {Finding} finding */
function remarksOn({ themes, keys, stillMates, repeat }) {
  return [
    ...themes.map((theme) => texts().themes[theme]),
    keys.length > 1 && texts().severalKeys(keys.length),
    stillMates && texts().stillMates,
    repeat && texts().repeat,
  ].filter(Boolean);
}
