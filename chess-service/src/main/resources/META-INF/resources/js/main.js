import { byId } from "../common/dom.js";
import { acceptFiles } from "../common/files.js";
import { startLanguageSwitch } from "../common/language.js";
import { startTabs } from "../common/tabs.js";
import { followAddress, keepForReload } from "./address.js";
import { Board } from "./board/board.js";
import { EXAMPLES } from "./examples.js";
import { Games } from "./games/games.js";
import { PuzzleList } from "./games/puzzle-list.js";
import { startWorksheet } from "./games/worksheet.js";
import { MateFinder } from "./mate/finder.js";
import { startMoves } from "./panels/moves.js";
import { startPaste } from "./panels/paste.js";
import { Puzzle } from "./panels/puzzle.js";
import { startSetup } from "./panels/setup.js";
import { startVerdict } from "./panels/verdict.js";
import { Study } from "./study.js";
import { texts } from "./texts.js";

/** @import { Finding } from "./games/report.js" */

const beforeReload = { tab: "play", puzzle: null, ...history.state };

const study = new Study();
const mateFinder = new MateFinder(study);
const puzzle = new Puzzle(study, showSolution);
const board = new Board(study, (uci) => (puzzle.active ? puzzle.attempt(uci) : study.play(uci)));
const puzzleList = new PuzzleList(solve, () => puzzle.id);
const games = new Games(puzzleList);
const selectTab = startTabs(byId("tabs", HTMLElement), (tab) => {
  keepForReload({ tab });
  board.setEditing(tab === "setup");
  if (tab !== "games") puzzle.close();
});

const undo = byId("undo", HTMLElement);
undo.addEventListener("click", () => (puzzle.active ? puzzle.undo() : study.undo()));
study.onChange(() => {
  const possible = puzzle.active ? study.line.moves.length > 0 : study.canUndo;
  undo.setAttribute("aria-disabled", String(!possible));
});
acceptFiles(
  byId("dropzone", HTMLElement),
  (files) => {
    selectTab("games");
    games.read(files);
  },
  (problem) => {
    selectTab("games");
    games.report(problem);
  },
);

startVerdict(study);
startMoves(study);
startSetup(study);
startPaste(study);
startLanguageSwitch(texts);
selectTab(beforeReload.tab);
followAddress(study, EXAMPLES.waysOut);
if (beforeReload.puzzle) solve(beforeReload.puzzle);
await puzzleList.restore();
await games.restore();
startWorksheet(() => puzzleList.chosen);

/** @param {Finding} finding */
function solve(finding) {
  mateFinder.close();
  puzzle.open(finding);
  board.setFlipped(puzzle.solver === "black");
  scrollTo({ top: 0 });
}

/** @param {Finding} finding */
async function showSolution(finding) {
  puzzle.close();
  await study.goTo([]);
  await mateFinder.find(finding.in);
}
