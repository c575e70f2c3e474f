import { button, element } from "../../common/dom.js";
import { localSan, moveNumber } from "../notation.js";
import { PASS } from "../service.js";
import { texts } from "../texts.js";

/** @import { Attack, Defence, Played, Solution, Try } from "../service.js" */

/**
 * The moves that lead somewhere. It is a function because defences with the same answer share one entry, and the way
 * goes through whichever of them was chosen last.
 * @typedef {() => string[]} Path
 */

/** Play with more variations than this is drawn only on request. */
const OPEN_VARIATIONS = 12;

/** Sets out a solution as problem books do. Every move in it is a button that shows it on the board. */
export class SolutionTree {
  #fen;
  #onChoose;

  /**
   * @param {string} fen
   * @param {(moves: string[]) => void} onChoose
   */
  constructor(fen, onChoose) {
    this.#fen = fen;
    this.#onChoose = onChoose;
  }

  /** @param {Solution} solution */
  draw({ keys, tries, duals }) {
    const only = keys.length === 1;
    const keyLines = keys.map((key) => this.#attack(key, () => [], only ? "!" : "", only));
    const tryLines = tries.map((each) => this.#try(each));
    return [
      element("h2", {}, only ? texts().sound(duals.length) : texts().unsound(keys.length)),
      element("h3", {}, texts().keys(keys.length)),
      list(keyLines),
      ...(tries.length ? [element("h3", {}, texts().tries), list(tryLines)] : []),
    ];
  }

  /**
   * A move of the attacker, with the play that follows it.
   * @param {Attack} attack
   * @param {Path} before
   * @param {string} [mark]
   * @param {boolean} [open] however long the play is
   * @returns {Node[]}
   */
  #attack(attack, before, mark = "", open = false) {
    const move = this.#move(attack, before, mark);
    if (!attack.defences.length) return [move];
    const waits = !attack.threats.length && !attack.san.endsWith("+");
    const head = waits ? [move, remark(texts().waitingMove)] : [move];
    const play = () => this.#play(attack, () => [...before(), attack.uci]);
    if (open || variations(attack) <= OPEN_VARIATIONS) return [...head, ...play()];
    const unfold = button({ class: "chip" }, () => unfoldTo(unfold, play()), texts().showVariations);
    return [...head, unfold];
  }

  /**
   * Play that does not branch runs on in the same line.
   * @param {Attack} attack
   * @param {Path} after
   * @returns {Node[]}
   */
  #play({ threats, defences }, after) {
    const threatLines = threats.length
      ? [[remark(texts().threat), ...this.#choices(threats, () => [...after(), PASS])]]
      : [];
    const parries = alike(defences.filter(({ parries }) => parries));
    const branches = threatLines.length + parries.length > 1;
    const lines = [...threatLines, ...parries.map((group) => this.#variation(group, after, branches))];
    return branches ? [list(lines)] : lines.flat();
  }

  /**
   * @param {Defence[]} defences that have the same answer
   * @param {Path} before
   * @param {boolean} startsLine
   */
  #variation(defences, before, startsLine) {
    let chosen = defences[0];
    const moves = defences.map((defence, index) => {
      const move = this.#move(defence, before, index + 1 < defences.length ? "," : "", startsLine && index === 0);
      move.addEventListener("click", () => (chosen = defence));
      return move;
    });
    const { continuations } = chosen;
    // A choice within a threat is never played, so it is no dual.
    const dual =
      continuations.length > 1 && !before().includes(PASS) ? [element("em", { class: "dual" }, texts().dual)] : [];
    return [...moves, ...this.#choices(continuations, () => [...before(), chosen.uci], dual)];
  }

  /**
   * @param {Attack[]} attacks any one of which will do
   * @param {Path} before
   * @param {Node[]} [note]
   */
  #choices(attacks, before, note = []) {
    const each = attacks.map((attack) => this.#attack(attack, before));
    const hasPlay = each.some((nodes) => nodes.length > 1);
    return each.length > 1 && hasPlay ? [...note, list(each)] : [...either(each), ...note];
  }

  /** @param {Try} attempt */
  #try(attempt) {
    const threats = attempt.threats.map((threat) => [this.#move(threat, () => [attempt.uci, PASS])]);
    return [
      this.#move(attempt, () => [], "?"),
      ...(threats.length ? [remark(texts().threat), ...either(threats)] : []),
      remark(texts().but),
      this.#move(attempt.refutation, () => [attempt.uci], "!"),
    ];
  }

  /**
   * @param {Played} move
   * @param {Path} before
   */
  #move({ uci, san }, before, mark = "", withNumber = true) {
    const label = (withNumber ? moveNumber(this.#fen, before().length) : "") + localSan(san) + mark;
    const choose = () => {
      const moves = [...before(), uci];
      node.setAttribute("data-path", moves.join());
      node.setAttribute("aria-current", "true");
      this.#onChoose(moves);
    };
    const node = button({ class: before().length % 2 ? "move" : "move attack" }, choose, label);
    return node;
  }
}

/** @type {(lines: Node[][]) => HTMLElement} */
const list = (lines) => element("ul", {}, ...lines.map((line) => element("li", {}, ...line)));

/** @type {(text: string) => HTMLElement} */
const remark = (text) => element("em", {}, text);

/** @type {(choices: Node[][]) => Node[]} */
const either = (choices) => choices.flatMap((nodes, index) => (index ? [remark(texts().or), ...nodes] : nodes));

/** @type {(control: HTMLElement, play: Node[]) => void} */
function unfoldTo(control, play) {
  const line = control.parentElement;
  control.replaceWith(...play);
  line?.querySelector("button")?.focus();
}

/**
 * Groups the defences that are answered by the same play.
 * @param {Defence[]} defences
 */
function alike(defences) {
  /** @type {Map<string, Defence[]>} */
  const groups = new Map();
  for (const defence of defences) {
    const play = JSON.stringify(defence.continuations);
    groups.set(play, [...(groups.get(play) ?? []), defence]);
  }
  return [...groups.values()];
}

/** @type {(attack: Attack) => number} */
function variations({ threats, defences }) {
  const parries = defences.filter(({ parries }) => parries);
  const next = [...threats, ...parries.flatMap(({ continuations }) => continuations)];
  return next.reduce((sum, attack) => sum + variations(attack), parries.length);
}
