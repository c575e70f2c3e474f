import { button, byId, element } from "../../common/dom.js";
import { download } from "../../common/files.js";
import { onLanguageChange } from "../../common/language.js";
import { explain } from "../../common/notice.js";
import { numbered } from "../notation.js";
import { problemTexts, texts } from "../texts.js";

/** @import { Game, MissedMate } from "../service.js" */

/** @typedef {{title: string, mate: MissedMate}} Missed */
/** @typedef {{title: string, error: NonNullable<Game["error"]>}} Broken */

const PAGE_SIZE = 25;

/** What was found in a file. It keeps every finding, but lists them a page at a time, since there may be thousands. */
export class GameReport {
  #onSolve;
  #games = 0;
  #outOfBudget = 0;
  #listed = PAGE_SIZE;
  /** @type {Missed[]} */
  #missed = [];
  /** @type {Broken[]} */
  #broken = [];

  /** @param {(missed: MissedMate) => void} onSolve */
  constructor(onSolve) {
    this.#onSolve = onSolve;
    byId("download", HTMLElement).addEventListener("click", () => {
      const games = this.#missed.map(({ mate }) => `${mate.pgn.trim()}\n\n`);
      download(new File(games, "missed-mates.pgn", { type: "application/x-chess-pgn" }));
    });
    byId("more", HTMLElement).addEventListener("click", () => {
      this.#listed += PAGE_SIZE;
      this.#extendLists();
    });
    onLanguageChange(() => this.#redraw());
  }

  /** Whether there were games, and each was searched to its end. */
  get complete() {
    return this.#games > 0 && !this.#broken.length && !this.#outOfBudget;
  }

  summary() {
    const sentences = [texts().gamesRead(this.#games, this.#missed.length)];
    if (this.#broken.length) sentences.push(texts().brokenCount(this.#broken.length));
    if (this.#outOfBudget) sentences.push(texts().outOfBudget(this.#outOfBudget));
    return sentences.join(" ");
  }

  clear() {
    this.#games = this.#outOfBudget = 0;
    this.#listed = PAGE_SIZE;
    this.#missed = [];
    this.#broken = [];
    this.#redraw();
  }

  /** @param {Game} game */
  add({ game, tags, error, missedMates = [], outOfBudget = 0 }) {
    const title = `${game}. ${tags.White ?? "?"} – ${tags.Black ?? "?"}`;
    this.#games++;
    this.#outOfBudget += outOfBudget;
    this.#missed.push(...missedMates.map((mate) => ({ title, mate })));
    if (error) this.#broken.push({ title, error });
    this.#extendLists();
  }

  #redraw() {
    for (const id of ["missed-list", "broken-list"]) byId(id, HTMLElement).replaceChildren();
    this.#extendLists();
  }

  #extendLists() {
    this.#extend("missed", this.#missed, (missed) => missedRow(missed, this.#onSolve));
    this.#extend("broken", this.#broken, brokenRow);
    byId("more", HTMLElement).hidden = Math.max(this.#missed.length, this.#broken.length) <= this.#listed;
  }

  /**
   * Only appends, so that rows can be used while the file is still being read.
   * @template T
   * @param {string} section
   * @param {T[]} findings
   * @param {(finding: T) => HTMLElement} row
   */
  #extend(section, findings, row) {
    const list = byId(`${section}-list`, HTMLElement);
    list.append(...findings.slice(list.childElementCount, this.#listed).map(row));
    byId(section, HTMLElement).hidden = !findings.length;
  }
}

/** @type {(missed: Missed, onSolve: (missed: MissedMate) => void) => HTMLElement} */
function missedRow({ title, mate }, onSolve) {
  const [played] = numbered(mate.fen, [mate.played]);
  return element(
    "li",
    { class: "row spread" },
    element("div", {}, element("p", {}, title), element("p", { class: "hint" }, texts().missedMate(mate.in, played))),
    button(
      { class: "button", "aria-label": `${texts().solve}: ${title}, ${played}` },
      () => onSolve(mate),
      texts().solve,
    ),
  );
}

/** @param {Broken} broken */
function brokenRow({ title, error: { line, token, code, why } }) {
  const reason = explain({ code, message: why }, problemTexts());
  return element(
    "li",
    { class: "stack tight" },
    element("p", {}, title),
    element("p", { class: "notice error" }, texts().atLine(line, token), ...reason),
  );
}
