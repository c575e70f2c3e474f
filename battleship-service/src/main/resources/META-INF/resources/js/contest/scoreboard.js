import { jsonOf, Latest } from "../../common/api.js";
import { byId, element } from "../../common/dom.js";
import { followEvents } from "../../common/events.js";
import { onLanguageChange } from "../../common/language.js";
import { Notice } from "../../common/notice.js";
import { countdown } from "../game/durations.js";
import { callContest, contestPath } from "./api.js";
import { showReplay } from "./replay.js";
import { nameOf, standingsTable } from "./standings.js";
import { problemTexts, texts } from "./texts.js";

/** @import { Contest, Entry, Pass, Standings } from "./api.js" */

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];
const ROWS_IN_ONE_COLUMN = 14;

/** What the organiser and the projector both show: a contest's phase, how to join it, and its live standings. */
export class Scoreboard {
  #pass;
  #options;
  #connection = new Notice(byId("connection", HTMLElement), problemTexts);
  #streams = new Latest();
  #replays = new Latest();
  #title = element("h2");
  #phase = element("p", { id: "phase", class: "phase" });
  #invitation = element("div", { class: "card stack tight" });
  #tables = element("div", { class: "tables" });
  #legend = element("p", { class: "hint" });
  /** @type {Contest | undefined} */
  #contest;
  /** @type {Standings | undefined} */
  #standings;
  #endMillis = 0;

  /**
   * @param {Pass} pass
   * @param {object} [options]
   * @param {(standings: Standings, contest: Contest) => void} [options.onChange]
   * @param {(entry: Entry) => void} [options.onRemove]
   */
  constructor(pass, options = {}) {
    this.#pass = pass;
    this.#options = options;
    const host = byId("contest", HTMLElement);
    host.prepend(element("div", { class: "row spread" }, this.#title, this.#phase));
    host.append(this.#invitation, this.#tables, this.#legend);
    onLanguageChange(() => this.#draw());
    setInterval(() => this.#drawPhase(), 250);
  }

  /** Starts again from the server's present state. */
  follow() {
    const listeners = {
      /** @type {(name: string, standings: Standings) => void} */
      onEvent: (_, standings) => void this.#receive(standings),
      /** @param {boolean} connected */
      onState: (connected) =>
        connected ? this.#connection.clear() : this.#connection.say("warning", () => texts().reconnecting),
      /** @param {unknown} problem */
      onRefused: (problem) => this.#connection.report(problem),
    };
    followEvents(`${contestPath(this.#pass)}/standings/events`, this.#pass.token, listeners, this.#streams.start());
  }

  /** @param {Standings} standings */
  async #receive(standings) {
    this.#standings = standings;
    this.#endMillis = Date.now() + 1000 * (standings.secondsLeft ?? 0);
    if (standings.status === "finished" && !standings.referencesPending) this.#streams.abort();
    try {
      this.#contest ??= await jsonOf(await callContest(this.#pass, ""));
    } catch (error) {
      this.#connection.report(error);
      setTimeout(() => this.follow(), 2000);
    }
    this.#draw();
  }

  #draw() {
    if (!this.#contest || !this.#standings) return;
    const { status, entries, referencesPending } = this.#standings;
    byId("contest", HTMLElement).hidden = false;
    this.#title.textContent = this.#contest.name;
    this.#drawPhase();
    this.#drawInvitation(status === "open" ? this.#contest.code : null);
    this.#drawTables(entries, status === "finished" ? this.#contest.rules.size : undefined);
    const legend = entries.length ? texts().legends[status](this.#contest.fleets) : texts().nobodyYet;
    this.#legend.textContent = referencesPending ? `${texts().referencesPending} ${legend}` : legend;
    this.#options.onChange?.(this.#standings, this.#contest);
  }

  #drawPhase() {
    if (!this.#standings) return;
    const seconds = Math.max(0, Math.ceil((this.#endMillis - Date.now()) / 1000));
    const { status } = this.#standings;
    this.#phase.textContent = texts().phases[status] + (status === "running" ? ` · ${countdown(seconds)}` : "");
  }

  /** @param {string | null} code */
  #drawInvitation(code) {
    this.#invitation.hidden = !code;
    if (!code) return;
    const server = new URL(".", document.baseURI).href.replace(/\/$/, "");
    this.#invitation.replaceChildren(
      element("h3", {}, texts().code),
      element("p", { class: "join-code" }, code),
      element("code", {}, `python3 bot.py ${server} ${code} "${texts().yourName}"`),
      LOOPBACK.includes(location.hostname) ? element("p", { class: "notice warning" }, texts().onlyHere) : "",
    );
  }

  /**
   * @param {Entry[]} entries
   * @param {number} [replaySize] the boards' size, once they can be replayed
   */
  #drawTables(entries, replaySize) {
    const { onRemove } = this.#options;
    const onReplay = replaySize ? (/** @type {Entry} */ entry) => void this.#replay(entry, replaySize) : undefined;
    const split = onRemove ? entries.length : Math.max(ROWS_IN_ONE_COLUMN, Math.ceil(entries.length / 2));
    const columns = [entries.slice(0, split), entries.slice(split)].filter((column) => column.length);
    const focused = document.activeElement?.id ?? "";
    this.#tables.replaceChildren(...columns.map((column) => standingsTable(column, { onReplay, onRemove })));
    document.getElementById(focused)?.focus({ preventScroll: true });
  }

  /**
   * @param {Entry} entry
   * @param {number} size
   */
  async #replay(entry, size) {
    const signal = this.#replays.start();
    try {
      const { boards } = await jsonOf(await callContest(this.#pass, `/entries/${entry.id}/boards`, { signal }), signal);
      this.#connection.clear();
      showReplay(nameOf(entry), boards, size);
    } catch (error) {
      this.#connection.report(error);
    }
  }
}
