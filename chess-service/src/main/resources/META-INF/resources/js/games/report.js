import { newKey } from "../../common/api.js";
import { texts } from "../texts.js";

/** @import { Game, GameOptions, MissedMate } from "../service.js" */

/** @typedef {MissedMate & {id: string, players: string, source: string, variant: string}} Finding */
/** @typedef {NonNullable<Game["error"]> & {title: string}} Fault */

/**
 * What was found in some files. It is plain data, so that the browser can store it.
 * @typedef {object} Report
 * @property {string} id
 * @property {GameOptions} options
 * @property {number} games
 * @property {number} outOfBudget
 * @property {number} assumedChess960
 * @property {boolean} finished
 * @property {Finding[]} findings
 * @property {Fault[]} faults
 */

/** @type {(options: GameOptions) => Report} */
export const emptyReport = (options) => ({
  id: newKey(),
  options,
  games: 0,
  outOfBudget: 0,
  assumedChess960: 0,
  finished: false,
  findings: [],
  faults: [],
});

/** @type {(report: Report, game: Game) => void} */
export function addGame(report, { file = "", game, tags, error, warnings, missedMates = [], outOfBudget = 0 }) {
  if (error?.line === 0) {
    report.faults.push({ ...error, title: file });
    return;
  }
  const players = `${tags.White ?? "?"} – ${tags.Black ?? "?"}`;
  const source = `${file} #${game}`;
  report.games++;
  report.outOfBudget += outOfBudget;
  if (warnings?.length) report.assumedChess960++;
  if (error) report.faults.push({ ...error, title: `${players} (${source})` });
  for (const mate of missedMates) {
    // A FEN alone may not show that it is Chess960, where castling is written differently.
    const variant = /^\[Variant "Chess960"\]$/m.test(mate.pgn) ? "chess960" : "";
    report.findings.push({ ...mate, id: `${source} ${mate.fen}`, players, source, variant });
  }
}

/** @type {(report: Report) => boolean} */
export const isClean = (report) =>
  report.finished && !report.faults.length && !report.outOfBudget && !report.assumedChess960;

/** @param {Report} report */
export function summary({ options, games, outOfBudget, assumedChess960, finished, findings, faults }) {
  const brokenFiles = faults.filter(({ line }) => line === 0).length;
  const brokenGames = faults.length - brokenFiles;
  const sentences = [
    !finished && texts().unfinished,
    (options.puzzles ? texts().puzzlesFound : texts().matesFound)(games, findings.length),
    brokenFiles && texts().brokenFiles(brokenFiles),
    brokenGames && texts().brokenCount(brokenGames),
    outOfBudget && texts().outOfBudget(outOfBudget),
    assumedChess960 && texts().assumedChess960(assumedChess960),
  ];
  return sentences.filter(Boolean).join(" ");
}
