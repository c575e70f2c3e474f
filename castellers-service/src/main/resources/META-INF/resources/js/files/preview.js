import { byId, element } from "../../common/dom.js";
import { texts } from "../texts.js";
import { redraw, rows, titled } from "../view.js";
import { drawDifference } from "./difference.js";

/** @import { Difference, FileProblem } from "../colla.js" */
/** @import { Layout } from "./overrides.js" */
/** @typedef {{valid: boolean, explanation: string, layout: Layout, people: number, problems: FileProblem[], changes: Difference | null}} Preview */

/**
 * Shows how a file was read, what is wrong with it, and what it would change.
 * @param {string} filename
 * @param {Preview} preview
 */
export function drawPreview(filename, { valid, explanation, layout, people, problems, changes }) {
  const facts = [layout.format?.toUpperCase(), layout.encoding, layout.sheet, valid && texts().peopleCount(people)];
  const roles = new Map(Object.entries(texts().roles));
  const columns = layout.columns.map(
    ({ header, role }, index) => `${header || index + 1} → ${roles.get(role) ?? role}`,
  );
  redraw("reading", [
    element("h3", {}, texts().howRead),
    titled(filename, facts.filter(Boolean).join(" · ")),
    element("p", { id: "explanation" }, explanation ?? ""),
    element("p", { class: "hint" }, columns.join(" · ")),
  ]);

  // Errors stand above the corrections that they call for.
  const ofSeverity = (/** @type {string} */ wanted) =>
    rows(
      problems.filter(({ severity }) => severity === wanted),
      drawProblem,
      "p",
    );
  redraw("errors", ofSeverity("error"));
  redraw("findings", [
    element("div", { class: "stack tight scrolling" }, ...ofSeverity("warning")),
    ...(changes ? [element("h3", {}, texts().wouldChange), drawDifference(changes)] : []),
  ]);
  byId("apply", HTMLButtonElement).disabled = !valid;
  if (!valid) byId("corrections", HTMLDetailsElement).open = true;
  byId("preview", HTMLElement).hidden = byId("preview-actions", HTMLElement).hidden = false;
}

/** @param {FileProblem} problem */
function drawProblem(problem) {
  const { line, severity } = problem;
  return element(
    "p",
    { class: `notice ${severity}` },
    element("strong", {}, texts().problemAt(severity, line)),
    " ",
    inPageWords(problem),
  );
}

/**
 * The service's advice names its query parameters, which here are the controls that correct the reading.
 * @param {FileProblem} problem
 */
function inPageWords({ code, message }) {
  if (code === "unclear-shape") return texts().unclearShape;
  const control = texts().quoted(texts().correctReading);
  return message.replace(/'shape'/, texts().quoted(texts().shape)).replace(/'(columns|sheet)'(?=\.$)/, control);
}
