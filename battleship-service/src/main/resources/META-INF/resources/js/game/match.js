import { Latest } from "../../common/api.js";
import { onLanguageChange } from "../../common/language.js";
import { pause } from "../connection.js";
import { ask, gamePath, write } from "../service.js";
import { remember } from "../storage.js";
import { eventIds } from "./events.js";
import { keepSeat } from "./seats.js";

/** @import { Cell, Game, Request, ReviewedShot, Ship } from "../service.js" */
/** @import { Seat } from "./seats.js" */
/** @typedef {(game: Game | null, before: Game | null) => void} Listener */

const RECONNECT_MILLIS = 500;
const REMATCH_POLL_MILLIS = 2_000;

/** The open game, kept up to date. Only the service applies the rules, so an event just triggers a new fetch. */
export class Match {
  /** @type {Game | null} */
  game = null;
  /** @type {Seat} */
  seat = { id: "", token: "" };
  /** @type {Listener[]} */
  #listeners = [];
  #visit = new Latest();
  #signal = this.#visit.start();

  /** @param {Listener} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Listener} view also called when the language changes */
  onRedraw(view) {
    this.onChange(view);
    onLanguageChange(() => view(this.game, this.game));
  }

  /** Closes the open game, and returns a signal that aborts the next time this is called. */
  leave() {
    this.#signal = this.#visit.start();
    this.#publish(null);
    return this.#signal;
  }

  /**
   * Follows a game until nothing more can happen in it.
   * @param {Seat} seat
   */
  async follow(seat) {
    const signal = this.#signal;
    this.seat = seat;
    let game = await this.#refresh();
    while (game.status !== "finished") {
      for await (const id of eventIds(seat, signal)) {
        if (id > (this.game?.lastEventId ?? 0)) await this.#refresh();
      }
      await pause(RECONNECT_MILLIS, signal);
      game = await this.#refresh();
    }
    // The stream is over by the time a friend asks for a rematch.
    while (game.opponent === "human" && !game.rematch) {
      await pause(REMATCH_POLL_MILLIS, signal);
      if (!document.hidden) game = await this.#refresh();
    }
  }

  /** @param {{ships: Ship[]} | {random: true}} fleet */
  async place(fleet) {
    this.#accept(await this.#write("fleet", { method: "PUT", json: fleet }));
  }

  /** @param {Cell} cell */
  async shoot(cell) {
    this.#accept((await this.#write("shots", { json: cell })).game);
  }

  async resign() {
    this.#accept(await this.#write("resign"));
  }

  /** @returns {Promise<string>} the next game's id */
  async rematch() {
    const { id } = await this.#write("rematch");
    keepSeat({ id, token: this.seat.token });
    return id;
  }

  /** @returns {Promise<ReviewedShot[]>} */
  async review() {
    return (await this.#read("/review")).shots;
  }

  async #refresh() {
    /** @type {Game} */
    const game = await this.#read("");
    this.#accept(game);
    return game;
  }

  /** @param {string} suffix */
  #read(suffix) {
    return ask(gamePath(this.seat.id) + suffix, { token: this.seat.token, signal: this.#signal });
  }

  /**
   * @param {string} action
   * @param {Request} [request]
   */
  #write(action, request) {
    return write(`${gamePath(this.seat.id)}/${action}`, { ...request, token: this.seat.token, signal: this.#signal });
  }

  /**
   * Ignores a state older than the current one: answers can arrive out of order, and a repeated write returns its first
   * answer.
   * @param {Game} game
   */
  #accept(game) {
    const known = this.game;
    if (known && game.lastEventId <= known.lastEventId && (known.rematch || !game.rematch)) return;
    remember("unfinished", game.status === "finished" ? null : game.id);
    this.#publish(game);
  }

  /** @param {Game | null} game */
  #publish(game) {
    const before = this.game;
    this.game = game;
    for (const listener of this.#listeners) listener(game, before);
  }
}
