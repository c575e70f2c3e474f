import { Latest, Problem } from "../../common/api.js";
import { byId } from "../../common/dom.js";
import { acceptFiles } from "../../common/files.js";
import { Notice } from "../../common/notice.js";
import { readGames } from "../service.js";
import { problemTexts, texts } from "../texts.js";
import { GameReport } from "./game-report.js";

/** @import { MissedMate } from "../service.js" */

/**
 * Sends a PGN file to be searched for missed mates, and shows the progress.
 * @param {(missed: MissedMate) => void} onSolve
 */
export function startGames(onSolve) {
  const letters = byId("pgn-language", HTMLSelectElement);
  const depth = byId("pgn-depth", HTMLSelectElement);
  const running = byId("pgn-running", HTMLElement);
  const progress = byId("pgn-progress", HTMLProgressElement);
  const count = byId("pgn-count", HTMLElement);
  const notice = new Notice(byId("pgn-notice", HTMLElement), problemTexts);
  const report = new GameReport(onSolve);
  const upload = new Latest();
  /** @type {Blob | null} */
  let lastFile = null;

  /** @param {Blob} file */
  async function read(file) {
    const signal = upload.start();
    lastFile = file;
    report.clear();
    notice.clear();
    progress.removeAttribute("value");
    count.textContent = texts().uploading;
    running.hidden = false;
    try {
      for await (const game of readGames(file, { lang: letters.value, missedMates: depth.value }, signal)) {
        report.add(game);
        progress.value = game.bytesRead / file.size;
        count.textContent = texts().gameCount(game.game);
      }
      notice.say(report.complete ? "good" : "warning", () => report.summary());
    } catch (error) {
      notice.report(error);
    } finally {
      if (!signal.aborted) running.hidden = true;
    }
  }

  async function readSample() {
    const sample = await fetch("sample.pgn").then(
      (response) => response.blob(),
      () => null,
    );
    letters.value = "en";
    if (sample) await read(sample);
    else notice.report(new Problem("offline"));
  }

  function stop() {
    upload.abort();
    running.hidden = true;
    notice.say("warning", () => `${texts().stopped} ${report.summary()}`);
  }

  acceptFiles(byId("dropzone", HTMLElement), read);
  byId("sample", HTMLElement).addEventListener("click", readSample);
  byId("pgn-stop", HTMLElement).addEventListener("click", stop);
  for (const option of [letters, depth]) option.addEventListener("change", () => lastFile && read(lastFile));
}
