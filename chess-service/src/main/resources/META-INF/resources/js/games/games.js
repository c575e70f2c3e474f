import { fetchPageFile } from "../../common/http.js";
import { scrollToShow } from "../../common/page.js";
import { isRefusal, Problem } from "../../common/problem.js";
import { redraw } from "../../common/redraw.js";
import { Latest } from "../../common/signals.js";
import { Task } from "../../common/task.js";
import { readGames } from "../service.js";
import { texts } from "../texts.js";
import { keepCollection, keepProgress, keptCollection } from "./archive.js";
import { Paging } from "./paging.js";
import { PuzzleList } from "./puzzle-list.js";
import { addGame, emptyReport } from "./report.js";

/** @import { GameOptions } from "../service.js" */
/** @import { Collection } from "./archive.js" */

const REDRAW_MILLIS = 300;
const SAVE_MILLIS = 2000;

/** Sends files to be searched for missed mates. The browser keeps them and what was found, for after a reload. */
export class Games {
  /** @type {GameOptions} */
  options = { lang: "en", missedMates: "2", puzzles: true, variant: "" };
  /** @type {File[]} the ones that are being read, or were last */
  files = [];
  /** @type {Collection | null} */
  shown = null;
  /** @type {{games: number, share: number} | null} */
  reading = null;
  /** @type {{files: File[], lang?: string} | null} new files, until the user says what becomes of the earlier ones */
  offered = null;
  outcome = new Task();
  /** @type {PuzzleList} */
  puzzles = new PuzzleList(() => this.shown?.report);
  faultPaging = new Paging();
  #upload = new Latest();

  get canReadAgain() {
    const { notice } = this.outcome;
    const wasLost = notice instanceof Problem && !isRefusal(notice);
    return !this.reading && this.files.length > 0 && (wasLost || this.shown?.report.finished === false);
  }

  async restore() {
    const [kept] = await Promise.all([keptCollection(), this.puzzles.restore()]);
    if (!kept || this.files.length) return;
    this.shown = kept;
    this.files = kept.files;
    this.options = kept.report.options;
    redraw();
  }

  /**
   * @param {File[]} files
   * @param {string} [lang] their letters, where those are known
   */
  offer(files, lang) {
    this.offered = { files, lang };
    if (this.reading || this.shown?.report.findings.length) redraw();
    else this.answerOffer("replace");
  }

  async offerSample() {
    try {
      this.offer([await fetchPageFile("sample.pgn")], "en");
    } catch (error) {
      this.outcome.report(error);
    }
  }

  /** @param {"add" | "replace" | "cancel"} answer */
  answerOffer(answer) {
    const { files = [], lang = this.options.lang } = this.offered ?? {};
    this.offered = null;
    if (answer === "add") this.read([...this.files, ...files]);
    if (answer === "replace") this.read(files, { lang });
    redraw();
  }

  /**
   * @param {File[]} files
   * @param {Partial<GameOptions>} [change]
   */
  async read(files, change) {
    this.options = { ...this.options, ...change };
    if (!files.length) return redraw();
    const signal = this.#upload.start();
    const report = emptyReport(this.options);
    const size = files.reduce((sum, file) => sum + file.size, 0);
    this.files = files;
    this.reading = { games: 0, share: 0 };
    this.outcome.clear();
    scrollToShow("#pgn-running");
    // Games come far faster than they could be drawn or stored.
    const timers = [
      setInterval(redraw, REDRAW_MILLIS),
      setInterval(() => this.shown?.report === report && keepProgress(report), SAVE_MILLIS),
    ];
    try {
      for await (const game of readGames(files, report.options, signal)) {
        addGame(report, game);
        // The earlier puzzles go only now, so that a file that is refused costs nothing.
        if (this.shown?.report !== report) this.#show({ files, report });
        this.reading = { games: report.games, share: game.bytesRead / size };
      }
      report.finished = true;
    } catch (error) {
      if (isRefusal(error)) this.files = this.shown?.files ?? [];
      this.outcome.report(error);
    } finally {
      timers.forEach(clearInterval);
    }
    if (!signal.aborted) await this.finish();
  }

  /** The report is stored before it is announced, so that what the page has said outlasts a reload. */
  async finish() {
    const signal = this.#upload.start();
    const isKept = !this.shown || (await keepProgress(this.shown.report));
    if (signal.aborted) return;
    this.reading = null;
    if (!isKept && !this.outcome.notice) this.outcome.say("warning", () => texts().notKept);
    redraw();
  }

  async forget() {
    const signal = this.#upload.start();
    await Promise.all([keepCollection(null), this.puzzles.untickAll(), this.puzzles.clearFilters()]);
    if (signal.aborted) return;
    this.shown = this.reading = null;
    this.files = [];
    this.outcome.clear();
  }

  /** @param {Collection} collection */
  #show(collection) {
    // Filters that were chosen for other files might hide every puzzle of these.
    if (!this.shown?.files.every((file) => collection.files.includes(file))) this.puzzles.clearFilters();
    this.shown = collection;
    this.faultPaging.reset();
    this.puzzles.paging.reset();
    keepCollection(collection);
  }
}
