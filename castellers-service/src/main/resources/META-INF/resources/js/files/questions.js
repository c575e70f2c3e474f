import { button, element } from "../../common/dom.js";
import { texts } from "../texts.js";
import { redraw, rows } from "../view.js";

/** @import { FileProblem } from "../colla.js" */
/** @import { Answers, Question } from "./answers.js" */
/** @typedef {[label: string, isChosen: boolean, choose: () => void]} Choice */

/** @type {(problem: FileProblem) => boolean} */
export const isAboutAnEdit = ({ code }) => code === "edit-undone" || code === "edit-kept";

/**
 * Shows each question with its two buttons. One that is answered stays, so that the answer can be changed.
 * @param {Question[]} questions
 * @param {FileProblem[]} edits
 * @param {Answers} answers
 * @param {{onAnswer: () => void, onDiscard: () => void}} listeners
 */
export function drawQuestions(questions, edits, answers, { onAnswer, onDiscard }) {
  /** @type {(label: string, question: Question, isYes: boolean) => Choice} */
  const answer = (label, question, isYes) => [
    label,
    answers.to(question) === isYes,
    () => choose(() => answers.give(question, isYes)),
  ];
  /** @type {(label: string, fate: "keep" | "undo") => Choice} */
  const decide = (label, fate) => [label, answers.edits === fate, () => choose(() => (answers.edits = fate))];

  const cards = questions.map((question) =>
    card(
      question.id,
      question.message,
      question.kind === "removal"
        ? [answer(texts().removeThem, question, true), [texts().discardFile, false, onDiscard]]
        : [answer(texts().samePerson, question, true), answer(texts().someoneNew, question, false)],
    ),
  );
  if (edits.length) {
    const list = element(
      "ul",
      { class: "list scrolling" },
      ...rows(edits, ({ message }) => element("li", {}, message)),
    );
    const choices = [decide(texts().keepHandEdits, "keep"), decide(texts().undoHandEdits, "undo")];
    cards.push(card("edits", texts().editsQuestion, choices, list));
  }
  redraw("questions", cards);

  /** @param {() => void} record */
  function choose(record) {
    record();
    drawQuestions(questions, edits, answers, { onAnswer, onDiscard });
    onAnswer();
  }
}

/** @type {(key: string, sentence: string, choices: Choice[], details?: Node) => HTMLElement} */
function card(key, sentence, choices, details) {
  const buttons = choices.map(([label, isChosen, choose], index) =>
    button({ class: "button", "aria-pressed": isChosen, "data-key": `${key}/${index}` }, choose, label),
  );
  const tone = choices.some(([, isChosen]) => isChosen) ? "info" : "warning";
  return element(
    "div",
    { class: `notice ${tone} stack tight`, role: "group", "aria-label": sentence },
    element("p", {}, sentence),
    details ?? "",
    element("div", { class: "row" }, ...buttons),
  );
}
