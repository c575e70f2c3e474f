import { byId, element } from "../../common/dom.js";
import { language, onLanguageChange } from "../../common/language.js";
import { keepForReload } from "../address.js";
import { readFen, sideToMove, writeFen } from "../fen.js";
import { numbered, translateSan } from "../notation.js";
import { texts } from "../texts.js";
import { drawDiagram } from "./diagram.js";

/** @import { Finding } from "./report.js" */

const PER_SHEET = 6;
/** As many as have room for their solutions on one sheet. */
const MOST_PUZZLES = 60;

/**
 * The sheets to print. They take the place of the rest of the page, as a step in the browser's history.
 * @param {() => Finding[]} chosen
 */
export function startWorksheet(chosen) {
  const view = byId("worksheet", HTMLElement);
  const opener = byId("make-worksheet", HTMLElement);
  const title = byId("sheet-title", HTMLInputElement);
  const letters = byId("sheet-letters", HTMLSelectElement);
  /** @type {{title?: string, letters?: string}} */
  let options = history.state?.worksheet ?? {};

  function draw() {
    const open = Boolean(history.state?.worksheet);
    const puzzles = open ? chosen() : [];
    view.hidden = !open;
    byId("desk", HTMLElement).hidden = open;
    title.value = options.title ?? "";
    title.placeholder = texts().sheetTitle;
    letters.value = options.letters ?? language();
    const surplus = byId("sheet-surplus", HTMLElement);
    surplus.hidden = puzzles.length <= MOST_PUZZLES;
    surplus.textContent = texts().surplus(MOST_PUZZLES, puzzles.length);
    const heading = title.value.trim() || texts().sheetTitle;
    byId("sheets", HTMLElement).replaceChildren(...sheets(puzzles.slice(0, MOST_PUZZLES), heading, letters.value));
  }

  /** @param {typeof options} change */
  function choose(change) {
    options = { ...options, ...change };
    keepForReload({ worksheet: options });
    draw();
  }

  opener.addEventListener("click", () => {
    history.pushState({ ...history.state, worksheet: options }, "");
    draw();
    scrollTo({ top: 0 });
    byId("print", HTMLElement).focus();
  });
  addEventListener("popstate", () => {
    const wasOpen = !view.hidden;
    draw();
    if (wasOpen && view.hidden) opener.focus();
  });
  byId("sheet-back", HTMLElement).addEventListener("click", () => history.back());
  byId("print", HTMLElement).addEventListener("click", () => print());
  title.addEventListener("input", () => choose({ title: title.value }));
  letters.addEventListener("change", () => choose({ letters: letters.value }));
  onLanguageChange(draw);
  draw();
}

/** @type {(puzzles: Finding[], title: string, letters: string) => HTMLElement[]} */
function sheets(puzzles, title, letters) {
  if (!puzzles.length) return [];
  const figures = puzzles.map((puzzle, index) => figure(puzzle, index + 1));
  const tasks = Array.from({ length: Math.ceil(figures.length / PER_SHEET) }, (_, index) =>
    sheet(
      [element("h2", {}, title), element("p", { class: "blank" }, texts().pupil)],
      element("div", { class: "figures" }, ...figures.slice(index * PER_SHEET, (index + 1) * PER_SHEET)),
    ),
  );
  const solutions = element("ol", { class: "solutions" }, ...puzzles.map((puzzle) => solution(puzzle, letters)));
  return [...tasks, sheet([element("h2", {}, texts().solutionsOf(title))], solutions)];
}

/** @type {(head: Node[], body: Node) => HTMLElement} */
function sheet(head, body) {
  return element("div", { class: "sheet" }, element("div", { class: "sheet-head" }, ...head), body);
}

/** @type {(puzzle: Finding, number: number) => HTMLElement} */
function figure({ fen, in: moves, variant }, number) {
  const side = sideToMove(fen);
  const caption = element(
    "figcaption",
    {},
    element("strong", {}, String(number)),
    element("span", { class: `turn ${side}` }),
    texts().puzzleTask(side, moves) + (variant ? " (Chess960)" : ""),
  );
  return element("figure", {}, caption, drawDiagram(fen));
}

/** @type {(puzzle: Finding, letters: string) => HTMLElement} */
function solution({ fen, lineSan, keysSan, players }, letters) {
  // On paper every puzzle starts at move 1.
  const start = writeFen(readFen(fen));
  const written = (/** @type {string[]} */ sans) =>
    numbered(
      start,
      sans.map((san) => translateSan(san, "en", letters)),
    ).join(" ");
  const otherKeys = keysSan.filter((key) => key !== lineSan[0]).map((key) => written([key]));
  return element(
    "li",
    {},
    element("strong", {}, written(lineSan)),
    otherKeys.length ? ` (${texts().or} ${otherKeys.join(", ")})` : "",
    element("small", {}, players),
  );
}
