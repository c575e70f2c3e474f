import { jsonOf, read, write } from "../../common/api.js";
import { askFirst, withdrawQuestion } from "../../common/dialog.js";
import { exchange } from "../../common/http.js";
import { Live } from "../../common/live.js";
import { focusOn } from "../../common/page.js";
import { isProblem } from "../../common/problem.js";
import { afterRedraw } from "../../common/redraw.js";
import { Task } from "../../common/task.js";
import { gameAddress, readAddress } from "../address.js";
import { Countdown } from "../countdown.js";
import { gamePath, keepRematchSeat, keepSeat, markEndSeen, mayBeOfferedRematch } from "../seats.js";
import { texts } from "../texts.js";
import { Battle } from "./battle.js";
import { keepCommitment } from "./fairness.js";
import { Placing } from "./placing.js";
import { Review } from "./review.js";

/** @import { Game } from "api/battleship" */
/** @import { Request } from "../../common/api.js" */
/** @import { Problem } from "../../common/problem.js" */
/** @import { Seat } from "../seats.js" */

/** With a poll's pause and the clearing of dead connections, either leaves the game right within 10 s of an outage. */
const PATIENCE_MILLIS = { connected: 4000, reconnecting: 6500 };

/**
 * The open game. It is always what the latest read said: an event or a write only prompts another read. A write's own
 * answer is not shown, since a repeated write returns its first answer, which may be long out of date.
 */
export class Match {
  /** @type {Game | null} as it was before its latest change */
  earlier = null;
  task = new Task();
  clock = new Countdown();
  placing = new Placing(this);
  battle = new Battle(this);
  review = new Review(this);
  /** Apart from `task`: an event may show the end, and so offer a rematch, before the write that ended it is answered. */
  #ending = new Task();

  /**
   * @param {Seat} seat
   * @param {(problem: Problem) => void} onGone
   * @param {AbortSignal} visit
   */
  constructor(seat, onGone, visit) {
    const { id, token } = seat;
    this.seat = seat;
    this.visit = visit;
    /** @type {Live<Game>} */
    this.live = new Live({
      read: (signal) => this.#readGame(signal, onGone),
      events: { path: `${gamePath(id)}/events`, token: () => token },
      isPastEvents: ({ status }) => status === "finished",
      isFinal: (game) => game.status === "finished" && !mayBeOfferedRematch(game),
      // A turn can be shorter than the wait for a heartbeat. A hidden tab reads only to say in its title that a friend moved.
      needsPolling: ({ status, opponent }) => !document.hidden || (opponent === "human" && status !== "finished"),
      onValue: (game, before) => this.#onRead(game, before),
    });
    visit.addEventListener("abort", () => {
      this.live.close();
      this.clock.set(null);
    });
  }

  get game() {
    return this.live.value;
  }

  /** @type {(part: string, request?: Request) => Promise<any>} */
  read(part, request) {
    return read(`${gamePath(this.seat.id)}/${part}`, this.#authorised(request));
  }

  /** @type {(action: string, request?: Request) => Promise<any>} */
  write(action, request) {
    return write(`${gamePath(this.seat.id)}/${action}`, this.#authorised(request)).finally(() => this.live.refresh());
  }

  /** @param {"resign" | "cancel"} action */
  async end(action) {
    if (!(await askFirst(texts()[`${action}Question`]))) return;
    this.#ending.run(() => this.write(action).catch((error) => this.task.report(error)));
  }

  rematch() {
    this.task.run(async () => {
      const { token } = this.seat;
      const { id } = await write(`${gamePath(this.seat.id)}/rematch`, { token, signal: this.visit });
      keepSeat({ id, token });
      location.hash = gameAddress(id);
    });
  }

  /**
   * One attempt, which Live repeats. The usual repeats wait ever longer, and a clock may be running.
   * @type {(signal: AbortSignal, onGone: (problem: Problem) => void) => Promise<Game>}
   */
  #readGame(signal, onGone) {
    const { id, token } = this.seat;
    const patience = this.live?.isConnected === false ? PATIENCE_MILLIS.reconnecting : PATIENCE_MILLIS.connected;
    return exchange(gamePath(id), { token, signal }, patience, jsonOf).catch((error) => {
      if (isProblem(error, "game-not-found", "wrong-token")) onGone(error);
      throw error;
    });
  }

  /** @param {Request} [request] */
  #authorised(request) {
    return { ...request, token: this.seat.token, signal: this.visit, persist: true };
  }

  /** @type {(game: Game, before: Game | null) => void} */
  #onRead(game, before) {
    const isShown = !readAddress().practice;
    this.clock.set(game.secondsLeft);
    keepRematchSeat(this.seat, game);
    if (game.status === "finished" && isShown && !document.hidden) markEndSeen(game);
    if (before && game.lastEventId === before.lastEventId && game.rematch === before.rematch) return;

    this.earlier = before;
    this.task.clear();
    keepCommitment(game);
    this.placing.follow(game, before);
    const isNewStage = !before || (game.status !== before.status && game.status !== "placing");
    if (!isNewStage || !isShown) return;
    withdrawQuestion();
    afterRedraw(() => scrollTo(0, 0));
    // The control that had the focus has just gone.
    focusOn("#headline");
  }
}
