import { Latest, Problem } from "../../common/api.js";
import { byId, element } from "../../common/dom.js";
import { Notice } from "../../common/notice.js";
import { readGames } from "../service.js";
import { problemText, problemTexts, texts } from "../texts.js";
import { PagedList } from "./paged-list.js";
import { addGame, emptyReport, isClean, summary } from "./report.js";
import { store, stored } from "./storage.js";

/** @import { PuzzleList } from "./puzzle-list.js" */
/** @import { Fault, Report } from "./report.js" */

const REDRAW_MS = 300;
const SAVE_MS = 2000;

/** Sends files to be searched for missed mates. The browser keeps them and what was found, for after a reload. */
export class Games {
  #puzzles;
  #faults = new PagedList("broken", faultRow);
  #letters = byId("pgn-language", HTMLSelectElement);
  #depth = byId("pgn-depth", HTMLSelectElement);
  #worth = byId("worth", HTMLInputElement);
  #variant = byId("pgn-variant", HTMLSelectElement);
  #running = byId("pgn-running", HTMLElement);
  #progress = byId("pgn-progress", HTMLProgressElement);
  #count = byId("pgn-count", HTMLElement);
  #again = byId("pgn-again", HTMLElement);
  #notice = new Notice(byId("pgn-notice", HTMLElement), problemTexts);
  #failure = new Notice(byId("pgn-failure", HTMLElement), problemTexts);
  #upload = new Latest();
  /** @type {File[]} the ones last sent, which may have been refused */
  #sent = [];
  /** @type {{files: File[], report: Report} | null} */
  #shown = null;

  /** @param {PuzzleList} puzzles */
  constructor(puzzles) {
    this.#puzzles = puzzles;
    const readAgain = () => this.#sent.length && this.read(this.#sent);
    for (const option of [this.#letters, this.#depth, this.#worth, this.#variant]) {
      option.addEventListener("change", readAgain);
    }
    this.#again.addEventListener("click", readAgain);
    byId("sample", HTMLElement).addEventListener("click", () => this.#readSample());
    byId("pgn-stop", HTMLElement).addEventListener("click", () => this.#finish());
    byId("forget", HTMLElement).addEventListener("click", () => {
      this.#shown = null;
      this.#sent = [];
      this.#failure.clear();
      this.#finish();
    });
  }

  async restore() {
    const [kept, progress] = await Promise.all([stored("games"), stored("progress")]);
    if (!kept || this.#sent.length) return;
    if (progress && progress.id === kept.report.id) kept.report = progress;
    const { lang, missedMates, puzzles, variant } = kept.report.options;
    this.#letters.value = lang;
    this.#depth.value = missedMates;
    this.#worth.checked = puzzles;
    this.#variant.value = variant;
    this.#shown = kept;
    this.#sent = kept.files;
    this.#conclude();
  }

  /** @param {File[]} files */
  async read(files) {
    const signal = this.#upload.start();
    const report = emptyReport({
      lang: this.#letters.value,
      missedMates: this.#depth.value,
      puzzles: this.#worth.checked,
      variant: this.#variant.value,
    });
    const size = files.reduce((sum, file) => sum + file.size, 0);
    this.#begin(files);
    const redrawing = setInterval(() => this.#draw(), REDRAW_MS);
    // Apart from the files, which may be too large to store again and again.
    const saving = setInterval(() => this.#shown?.report === report && store("progress", report), SAVE_MS);
    try {
      for await (const game of readGames(files, report.options, signal)) {
        addGame(report, game);
        // The earlier puzzles go only now, so that a file that is refused costs nothing.
        if (this.#shown?.report !== report) store("games", (this.#shown = { files, report }));
        this.#progress.value = game.bytesRead / size;
        this.#count.textContent = texts().gameCount(report.games);
      }
      report.finished = true;
      await this.#finish();
    } catch (error) {
      this.#failure.report(error);
      if (signal.aborted) return;
      const refused = error instanceof Problem && error.status >= 400 && error.status < 500;
      if (refused) this.#sent = this.#shown?.files ?? [];
      await this.#finish();
      this.#again.hidden &&= refused;
    } finally {
      clearInterval(redrawing);
      clearInterval(saving);
    }
  }

  /** @param {Problem} problem */
  report(problem) {
    this.#failure.report(problem);
  }

  async #readSample() {
    const sample = await fetch("sample.pgn").then(
      (response) => response.blob(),
      () => null,
    );
    this.#letters.value = "en";
    if (sample) await this.read([new File([sample], "sample.pgn")]);
    else this.#failure.report(new Problem("offline"));
  }

  /** @param {File[]} files */
  #begin(files) {
    this.#sent = files;
    this.#notice.clear();
    this.#failure.clear();
    this.#progress.removeAttribute("value");
    this.#count.textContent = texts().uploading;
    this.#again.hidden = true;
    this.#running.hidden = false;
    this.#running.scrollIntoView({ block: "nearest" });
  }

  async #finish() {
    this.#upload.abort();
    // Stored before it is reported, so that what the page has announced outlasts a reload.
    const signal = this.#upload.start();
    store("progress", null);
    const kept = await store("games", this.#shown);
    if (signal.aborted) return;
    this.#conclude();
    if (!kept && this.#shown) this.#failure.say("warning", () => texts().notKept);
  }

  #conclude() {
    const report = this.#shown?.report;
    this.#running.hidden = true;
    this.#again.hidden = report?.finished ?? true;
    if (report) this.#notice.say(isClean(report) ? "good" : "warning", () => summary(report));
    else this.#notice.clear();
    this.#draw();
  }

  #draw() {
    const { files = [], report } = this.#shown ?? {};
    byId("pgn-files", HTMLElement).hidden = !report;
    byId("pgn-names", HTMLElement).textContent = files.map(({ name }) => name).join(", ");
    byId("pgn-rules", HTMLElement).hidden = !report?.assumedChess960 && !this.#variant.value;
    byId("broken", HTMLElement).hidden = !report?.faults.length;
    this.#faults.show(report?.faults ?? []);
    this.#puzzles.show(report?.findings ?? []);
  }
}

/** @param {Fault} fault */
function faultRow({ title, line, token, code }) {
  return element(
    "li",
    { class: "stack tight" },
    element("p", {}, title),
    element("p", { class: "notice error" }, line ? texts().atLine(line, token) : "", problemText(code)),
  );
}
