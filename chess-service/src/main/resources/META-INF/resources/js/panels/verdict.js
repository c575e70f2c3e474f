import { button, byId, element } from "../../common/dom.js";
import { onLanguageChange } from "../../common/language.js";
import { fenFault } from "../fen-fault.js";
import { COLORS, kingSquare, readFen, roleOf, writeFen } from "../fen.js";
import { localSan } from "../notation.js";
import { problemText, texts } from "../texts.js";

/** @import { Problem } from "../../common/api.js" */
/** @import { Position } from "../service.js" */
/** @import { Study } from "../study.js" */

const ESCAPES = /** @type {const} */ (["capture", "block", "flee"]);

/**
 * Describes the position's checks, pins and status in words.
 * @param {Study} study
 */
export function startVerdict(study) {
  const card = byId("verdict", HTMLElement);

  function draw() {
    card.setAttribute("aria-busy", String(study.waiting));
    if (study.position) card.replaceChildren(...describe(study, study.position));
    if (study.problem) card.replaceChildren(...refusal(study, study.problem));
  }

  study.onChange(draw);
  onLanguageChange(draw);
}

/** @type {(study: Study, position: Position) => HTMLElement[]} */
function describe(study, position) {
  const lastMove = position.played.slice(-1).map(({ san }) => texts().lastMove(localSan(san)));
  const found = [...checks(study), ...pinsAndEscapes(position)];
  const { start, moves } = study.line;
  const settlers = [
    action(texts().standard, () => study.show(start, "standard")),
    action("Chess960", () => study.show(start, "chess960", moves)),
  ];
  return [
    ...lastMove.map((text) => element("p", { class: "visually-hidden" }, text)),
    element("h2", {}, texts().status[position.status](position.turn)),
    ...position.warnings.flatMap(({ code }) => [
      element("p", { class: "notice warning" }, problemText(code)),
      ...(code === "chess960-assumed" ? [element("div", { class: "row" }, ...settlers)] : []),
    ]),
    ...(found.length ? found : [element("p", {}, texts().quiet)]),
    ...position.draws.map((draw) => element("p", { class: "notice" }, texts().draws[draw] ?? "")),
  ];
}

/** @type {(study: Study, problem: Problem) => HTMLElement[]} */
function refusal(study, { code, status }) {
  if (status !== 400) {
    const retry = action(texts().retry, () => study.goTo(study.line.moves));
    return [element("p", { class: "notice error" }, problemText(code)), element("div", {}, retry)];
  }
  const inCheck = study.checks.map(({ color }) => texts().status.check(color));
  const title = inCheck.length > 1 ? texts().bothInCheck : (inCheck[0] ?? texts().unplayable);
  return [element("h2", {}, title), ...checks(study), ...advice(study, code)];
}

/**
 * What would make the position playable. A board that is still being set up is no error.
 * @param {Study} study
 * @param {string} code
 */
function advice(study, code) {
  const setup = readFen(study.fen);
  if (code === "missing-king") {
    const missing = COLORS.filter((color) => !kingSquare(setup.placement, color));
    return [element("p", { class: "notice" }, texts().addKings(missing))];
  }
  if (code === "opposite-check" && study.checks.length === 1) {
    const { color } = study.checks[0];
    const pass = action(texts().giveMove(color), () =>
      study.show(writeFen({ ...setup, turn: color[0] }), study.line.variant),
    );
    return [element("p", { class: "notice warning" }, texts().mustMove(color)), element("div", {}, pass)];
  }
  const reason = code === "invalid-fen" ? fenFault(study.line.start) : problemText(code);
  return [element("p", { class: "notice warning" }, reason)];
}

/** @param {Study} study */
function checks({ fen, checks }) {
  return checks.map(({ color, checkers }) => {
    const names = checkers.map((square) => named(fen, square));
    return finding("check", texts().checks(names, color));
  });
}

/** @param {Position} position */
function pinsAndEscapes({ fen, pins, legalMoves }) {
  const escapes = ESCAPES.flatMap((kind) => {
    const sans = legalMoves.filter(({ escape }) => escape === kind).map(({ san }) => localSan(san));
    return sans.length ? [finding(kind, texts().escapes[kind](sans))] : [];
  });
  return [
    ...pins.map(({ pinned, by }) => finding("pin", texts().pins(named(fen, by), named(fen, pinned)))),
    ...escapes,
  ];
}

/** @type {(fen: string, square: string) => string} */
function named(fen, square) {
  return texts().pieceOn(roleOf(readFen(fen).placement.get(square) ?? ""), square);
}

/** @type {(kind: string, sentence: string) => HTMLElement} */
function finding(kind, sentence) {
  return element("p", { class: `finding ${kind}` }, sentence[0].toUpperCase() + sentence.slice(1));
}

/** @type {(label: string, onClick: () => void) => HTMLElement} */
function action(label, onClick) {
  return button({ class: "button" }, onClick, label);
}
