import { button, byId } from "../../common/dom.js";
import { onLanguageChange } from "../../common/language.js";
import { EXAMPLES } from "../examples.js";
import { localSan, numbered } from "../notation.js";

/** @import { Study } from "../study.js" */

/**
 * The moves played, the legal ones as buttons, and the examples.
 * @param {Study} study
 */
export function startMoves(study) {
  /** @param {string} uci */
  function play(uci) {
    // The pressed button is about to be replaced, and would take the keyboard focus with it.
    byId("legal-title", HTMLElement).focus({ preventScroll: true });
    study.play(uci);
  }

  /** @param {string} fen */
  function showExample(fen) {
    study.show(fen);
    byId("board", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  function draw() {
    if (study.waiting) return;
    const played = (study.position?.played ?? []).map(({ san }) => localSan(san));
    const legal = (study.position?.legalMoves ?? []).map(({ uci, san }) =>
      button({ class: "chip" }, () => play(uci), localSan(san)),
    );
    byId("history", HTMLElement).hidden = !played.length;
    byId("played", HTMLElement).textContent = numbered(study.line.start, played).join(" ");
    byId("choices", HTMLElement).hidden = !legal.length;
    byId("legal-moves", HTMLElement).replaceChildren(...legal);
  }

  const examples = Object.entries(EXAMPLES).map(([name, fen]) =>
    button({ class: "chip", "data-text": name }, () => showExample(fen)),
  );
  byId("examples", HTMLElement).append(...examples);
  study.onChange(draw);
  onLanguageChange(draw);
}
