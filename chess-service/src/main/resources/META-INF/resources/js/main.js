import { byId } from "../common/dom.js";
import { startLanguageSwitch } from "../common/language.js";
import { startTabs } from "../common/tabs.js";
import { followAddress } from "./address.js";
import { Board } from "./board/board.js";
import { EXAMPLES } from "./examples.js";
import { startGames } from "./panels/games.js";
import { MateFinder } from "./panels/mate.js";
import { startMoves } from "./panels/moves.js";
import { startPaste } from "./panels/paste.js";
import { Puzzle } from "./panels/puzzle.js";
import { startSetup } from "./panels/setup.js";
import { startVerdict } from "./panels/verdict.js";
import { Study } from "./study.js";
import { texts } from "./texts.js";

/** @import { MissedMate } from "./service.js" */

const study = new Study();
const mateFinder = new MateFinder(study);
const puzzle = new Puzzle(study, showSolution);
const board = new Board(study, (uci) => (puzzle.active ? puzzle.attempt(uci) : study.play(uci)));
const selectTab = startTabs(byId("tabs", HTMLElement), (panel) => {
  board.setEditing(panel === "setup");
  if (panel !== "games") puzzle.close();
});

const undo = byId("undo", HTMLElement);
undo.addEventListener("click", () => (puzzle.active ? puzzle.undo() : study.undo()));
study.onChange(() => undo.setAttribute("aria-disabled", String(!study.moves.length)));

startVerdict(study);
startMoves(study);
startSetup(study);
startPaste(study);
startGames(solve);
startLanguageSwitch(texts);
selectTab("play");
followAddress(study, EXAMPLES.waysOut);

/** @param {MissedMate} missed */
function solve(missed) {
  puzzle.open(missed);
  board.setFlipped(puzzle.solver === "black");
  scrollTo({ top: 0 });
}

/** @param {MissedMate} missed */
async function showSolution(missed) {
  selectTab("play");
  byId("play-tab", HTMLElement).focus();
  await study.show(missed.fen);
  await mateFinder.find(missed.in);
}
