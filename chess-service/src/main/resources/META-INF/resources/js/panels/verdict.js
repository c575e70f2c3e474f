import { button, byId, element } from "../../common/dom.js";
import { onLanguageChange } from "../../common/language.js";
import { explain } from "../../common/notice.js";
import { readFen, roleOf } from "../fen.js";
import { localSan } from "../notation.js";
import { problemTexts, texts } from "../texts.js";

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
    if (study.position) card.replaceChildren(...describe(study.position));
    if (study.problem) card.replaceChildren(...refusal(study.problem, () => study.show(study.start, study.moves)));
  }

  study.onChange(draw);
  onLanguageChange(draw);
}

/** @param {Position} position */
function describe(position) {
  const lastMove = position.played.slice(-1).map(({ san }) => texts().lastMove(localSan(san)));
  return [
    ...lastMove.map((text) => element("p", { class: "visually-hidden" }, text)),
    element("h2", {}, texts().status[position.status](position.turn)),
    ...findings(position),
    ...position.draws.map((draw) => element("p", { class: "notice" }, texts().draws[draw] ?? draw)),
    ...position.warnings.map((warning) =>
      element("p", { class: "notice warning" }, ...explain(warning, problemTexts())),
    ),
  ];
}

/** @param {Position} position */
function findings({ fen, turn, checkers, pins, legalMoves }) {
  const { placement } = readFen(fen);
  const named = (/** @type {string} */ square) => texts().pieceOn(roleOf(placement.get(square) ?? ""), square);
  const escapes = ESCAPES.flatMap((kind) => {
    const sans = legalMoves.filter(({ escape }) => escape === kind).map(({ san }) => localSan(san));
    return sans.length ? [finding(kind, texts().escapes[kind](sans))] : [];
  });
  const found = [
    ...(checkers.length ? [finding("check", texts().checks(checkers.map(named), turn))] : []),
    ...pins.map(({ pinned, by }) => finding("pin", texts().pins(named(by), named(pinned)))),
    ...escapes,
  ];
  return found.length ? found : [element("p", {}, texts().quiet)];
}

/** @type {(kind: string, sentence: string) => HTMLElement} */
function finding(kind, sentence) {
  return element("p", { class: `finding ${kind}` }, sentence[0].toUpperCase() + sentence.slice(1));
}

/** @type {(problem: Problem, retry: () => void) => HTMLElement[]} */
function refusal(problem, retry) {
  const reason = element("p", { class: "notice error" }, ...explain(problem, problemTexts()));
  return problem.status === 400
    ? [element("h2", {}, texts().unplayable), reason]
    : [reason, element("div", {}, button({ class: "button" }, retry, texts().retry))];
}
