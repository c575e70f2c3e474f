import { Latest } from "../../common/api.js";
import { onLanguageChange } from "../../common/language.js";
import { pause } from "../connection.js";
import { ask, gamePath, write } from "../service.js";
import { keepSeat } from "./seats.js";
import { watchGame } from "./stream.js";

/** @import { Cell, Game, Request, ReviewedShot, Ship } from "../service.js" */
/** @import { Seat } from "./seats.js" */
/** @typedef {(game: Game | null, before: Game | null) => void} Listener */

const POLL_MILLIS = 3_000;
const REVIEW_PATIENCE_MILLIS = 120_000;

/**
 * The open game. It is always what the latest read said: an event or a write only prompts another read. A write's own
 * answer is not shown, since a repeated write returns its first answer, which may be long out of date.
 */
export class Match {
  /** @type {Game | null} */
  game = null;
  /** @type {Seat} */
  seat = { id: "", token: "" };
  /** @type {Listener[]} */
  #listeners = [];
  #visit = new Latest();
  #signal = this.#visit.start();
  #watching = new Latest();
  #refresh = () => Promise.resolve();

  /** @param {Listener} listener called after every read, and when the game is left */
  onRead(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Listener} listener called when more than the time left has changed */
  onChange(listener) {
    this.onRead((game, before) => withoutClock(game) === withoutClock(before) || listener(game, before));
  }

  /** @param {Listener} view also called when the language changes */
  onRedraw(view) {
    this.onChange(view);
    onLanguageChange(() => view(this.game, this.game));
  }

  /** Closes the open game, and returns a signal that aborts the next time this is called. */
  leave() {
    this.#signal = this.#visit.start();
    this.#watching.abort();
    this.#publish(null);
    return this.#signal;
  }

  /**
   * Follows a game until nothing more can happen in it.
   * @param {Seat} seat
   */
  async follow(seat) {
    const signal = this.#signal;
    const refresh = oneAtATime(async () => this.#publish(await ask(gamePath(seat.id), { token: seat.token, signal })));
    this.seat = seat;
    this.#refresh = refresh;
    await refresh();

    // A read that fails is made again below, from where its error reaches the player.
    let missed = false;
    const onNews = () => refresh().catch(() => (missed = true));
    const isLive = this.game?.status === "finished" ? () => false : watchGame(seat, onNews, this.#watching.start());
    while (this.game && canChange(this.game)) {
      await pause(POLL_MILLIS, signal);
      if (missed || needsPolling(this.game, isLive())) await refresh();
      missed = false;
    }
  }

  /** @returns {Promise<Ship[]>} */
  async randomFleet() {
    return (await this.#read("random-fleet")).ships;
  }

  /** @param {Ship[]} ships */
  place(ships) {
    return this.#write("fleet", { method: "PUT", json: { ships } });
  }

  /** @param {Cell} cell */
  shoot(cell) {
    return this.#write("shots", { json: cell });
  }

  resign() {
    return this.#write("resign");
  }

  cancel() {
    return this.#write("cancel");
  }

  /** @returns {Promise<string>} the next game's id */
  async rematch() {
    const { id } = await this.#write("rematch");
    keepSeat({ id, token: this.seat.token });
    return id;
  }

  /** @returns {Promise<ReviewedShot[]>} */
  async review() {
    return (await this.#read("review", { patienceMillis: REVIEW_PATIENCE_MILLIS })).shots;
  }

  /**
   * @param {string} part
   * @param {Request} [request]
   */
  #read(part, request) {
    return ask(`${gamePath(this.seat.id)}/${part}`, { ...request, token: this.seat.token, signal: this.#signal });
  }

  /**
   * @param {string} action
   * @param {Request} [request]
   */
  #write(action, request) {
    const { id, token } = this.seat;
    return write(`${gamePath(id)}/${action}`, { ...request, token, signal: this.#signal }).finally(this.#refresh);
  }

  /** @param {Game | null} game */
  #publish(game) {
    const before = this.game;
    this.game = game;
    if (game?.status === "finished") this.#watching.abort();
    for (const listener of this.#listeners) listener(game, before);
  }
}

/** @param {Game | null} game */
const withoutClock = (game) => JSON.stringify({ ...game, secondsLeft: null });

/** @param {Game} game */
const canChange = ({ status, opponent, rematch }) => status !== "finished" || (opponent === "human" && !rematch);

/**
 * No event tells of a rematch, or of a clock that stood still. A turn can also be shorter than the wait for a heartbeat.
 * A hidden tab reads only to say in its title that a friend has moved.
 * @type {(game: Game, live: boolean) => boolean}
 */
function needsPolling({ status, opponent, secondsLeft }, live) {
  if (document.hidden) return opponent === "human" && status !== "finished";
  return !live || status === "finished" || secondsLeft !== null;
}

/**
 * Runs the work after the run in progress, so that no answer overtakes another. Calls that wait share one run.
 * @param {() => Promise<void>} work
 */
function oneAtATime(work) {
  let last = Promise.resolve();
  let waiting = false;
  const run = () => {
    waiting = false;
    return work();
  };
  return () => {
    if (!waiting) last = last.then(run, run);
    waiting = true;
    return last;
  };
}
