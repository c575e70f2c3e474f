import { Latest } from "../../common/api.js";
import { byId, element } from "../../common/dom.js";
import { sameCell } from "../fleet.js";
import { LETTERS } from "../board/notation.js";
import { BoardView } from "../board/board-view.js";
import { advise } from "../service.js";
import { texts } from "../texts.js";
import { describeShot } from "./announcements.js";

/** @import { Notice } from "../../common/notice.js" */
/** @import { Cell, Rules, BoardState } from "../service.js" */
/** @import { Match } from "./match.js" */

/**
 * Both boards, shots at the opponent's, and hints.
 * @param {Match} match
 * @param {Notice} notice
 */
export function startBattle(match, notice) {
  const hintButton = byId("hint", HTMLElement);
  const theirs = new BoardView(byId("theirs-sea", HTMLElement), { titleId: "theirs-title", onPick: shoot });
  const yours = new BoardView(byId("yours-sea", HTMLElement), { titleId: "yours-title" });
  const hinting = new Latest();
  /** @type {Awaited<ReturnType<typeof advise>> | null} */
  let hint = null;
  /** @type {Cell | null} The shot in flight. */
  let aimed = null;

  hintButton.addEventListener("click", () => showHint().catch((error) => notice.report(error)));
  match.onChange((game) => {
    // The shot may show in a read long before its own answer comes.
    if (!game?.yourTurn || game.opponentBoard.shots.some((shot) => sameCell(shot, aimed))) aimed = null;
    hinting.abort();
    hint = null;
    notice.clear();
  });
  match.onRedraw(draw);

  function draw() {
    const { game } = match;
    const begun = game?.yourBoard.ready && game.opponentBoard.ready;
    byId("battle", HTMLElement).hidden = !begun;
    hintButton.hidden = game?.status !== "playing" || !game.rules.hints;
    if (!game || !begun) return;

    const { rules, opponentBoard, yourBoard, yourTurn } = game;
    hintButton.ariaDisabled = String(!yourTurn);
    theirs.draw({ size: rules.size, ...opponentBoard, ...hint, aimed, ghosts: true, armed: yourTurn && !aimed });
    yours.draw({ size: rules.size, ...yourBoard });
    summarise("theirs", opponentBoard, rules);
    summarise("yours", yourBoard, rules);
  }

  /** @param {Cell} cell */
  async function shoot(cell) {
    if (!match.game?.yourTurn || aimed) return;
    if (match.game.opponentBoard.shots.some((shot) => sameCell(shot, cell))) {
      return notice.say("info", () => texts().alreadyShot(LETTERS.name(cell)));
    }
    aimed = cell;
    draw();
    await match.shoot(cell).catch((error) => notice.report(error));
    if (aimed === cell) aimed = null;
    draw();
  }

  async function showHint() {
    if (!match.game?.yourTurn) return;
    hint = await advise(match.game.rules, match.game.opponentBoard.shots, hinting.start());
    const { best, heat } = hint;
    if (!best) return;
    draw();
    theirs.focus(best);
    notice.say("info", () => texts().advice(LETTERS.name(best), heat[best.y][best.x]));
  }
}

/**
 * The ships still afloat above a board, and the last shot below it.
 * @param {"theirs" | "yours"} board
 * @param {BoardState} boardState
 * @param {Rules} rules
 */
function summarise(board, { shots }, { fleet }) {
  const sunk = shots.flatMap(({ ship }) => ship?.length ?? []);
  const afloat = [...fleet];
  for (const length of sunk) afloat.splice(afloat.indexOf(length), 1);

  const tally = byId(`${board}-tally`, HTMLElement);
  tally.ariaLabel = texts().afloat(afloat);
  tally.replaceChildren(...afloat.map((length) => pip(length, "afloat")), ...sunk.map((length) => pip(length, "sunk")));

  const last = shots.at(-1);
  byId(`${board}-caption`, HTMLElement).replaceChildren(
    last ? element("b", {}, describeShot(last)) : "",
    " ",
    element("span", { class: "hint" }, texts().shots(shots.length)),
  );
}

/** @type {(length: number, state: "afloat" | "sunk") => HTMLElement} */
function pip(length, state) {
  const node = element("span", { class: state });
  node.style.setProperty("--length", String(length));
  return node;
}
