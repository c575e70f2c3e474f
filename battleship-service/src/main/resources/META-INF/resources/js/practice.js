import { Problem } from "../common/api.js";
import { byId } from "../common/dom.js";
import { onLanguageChange } from "../common/language.js";
import { Notice } from "../common/notice.js";
import { COORDINATES } from "./board/notation.js";
import { BoardView } from "./board/board-view.js";
import { askFirst } from "./question.js";
import { ask, write } from "./service.js";
import { recall, remember } from "./storage.js";
import { problemTexts, texts } from "./texts.js";

/** @import { Cell, Result, Ship, Shot } from "./service.js" */

/** One board with no opponent and no turns, on which every shot counts. */
export class Practice {
  #view = new BoardView(byId("practice-sea", HTMLElement), {
    titleId: "practice-title",
    notation: COORDINATES,
    onPick: (cell) => this.#pick(cell),
  });
  #notice = new Notice(byId("practice-notice", HTMLElement), problemTexts);
  #tool = byId("practice-tool", HTMLFormElement);
  #size = byId("practice-size", HTMLInputElement);
  #access = { path: "", token: "" };
  /** @type {{size: number, shots: number, cells: string[][], ships: Ship[]} | null} */
  #board = null;
  /** @type {Shot[]} */
  #shots = [];
  #queue = Promise.resolve();

  constructor() {
    onLanguageChange(() => this.#draw());
    this.#tool.addEventListener("submit", (event) => event.preventDefault());
    byId("new-board", HTMLElement).addEventListener("submit", (event) => {
      event.preventDefault();
      const replace = () => this.#enqueue(() => this.#create(this.#size.valueAsNumber));
      this.#enqueue(async () =>
        this.#board?.ships.length || this.#board?.shots ? askFirst(texts().newBoardQuestion, replace) : replace(),
      );
    });
  }

  /** Shows this browser's board, or a new one if it has none. */
  open() {
    this.#enqueue(async () => {
      this.#access = recall("practice");
      try {
        await (this.#access ? this.#load() : this.#create());
      } catch (error) {
        if (!(error instanceof Problem && error.code === "board-not-found")) throw error;
        await this.#create();
      }
    });
  }

  /**
   * Queues the work, so that quick clicks are all sent, in order.
   * @param {() => Promise<void>} work
   */
  #enqueue(work) {
    this.#queue = this.#queue.then(work).catch((error) => this.#notice.report(error));
  }

  /** @param {number} [size] */
  async #create(size) {
    const { id, token } = await write("boards", { json: { size } });
    this.#access = { path: `boards/${id}`, token };
    remember("practice", this.#access);
    this.#notice.clear();
    await this.#load();
  }

  async #load() {
    const { path, token } = this.#access;
    [this.#board, this.#shots] = await Promise.all([ask(path, { token }), ask(`${path}/shots`, { token })]);
    this.#draw();
  }

  /** @param {Cell} cell */
  #pick(cell) {
    const tool = new FormData(this.#tool).get("tool");
    const length = byId("practice-length", HTMLInputElement).valueAsNumber;
    if (tool === "shoot") this.#enqueue(() => this.#shoot(cell));
    else if (this.#tool.reportValidity()) {
      this.#enqueue(() => this.#add({ ...cell, length, orientation: tool === "vertical" ? "vertical" : "horizontal" }));
    }
  }

  /** @param {Ship} ship */
  async #add(ship) {
    const { path, token } = this.#access;
    await write(`${path}/ships`, { token, json: ship });
    await this.#load();
    this.#notice.say("info", () => texts().ship(ship, COORDINATES.name(ship), false));
  }

  /** @param {Cell} cell */
  async #shoot(cell) {
    const { path, token } = this.#access;
    /** @type {{result: Result, repeated: boolean, fleetSunk: boolean}} */
    const { result, repeated, fleetSunk } = await write(`${path}/shots`, { token, json: cell });
    await this.#load();
    this.#notice.say(result === "water" ? "info" : "good", () =>
      [
        `${COORDINATES.name(cell)}: ${texts().states[result]}.`,
        repeated && texts().repeated,
        fleetSunk && texts().fleetSunk,
      ]
        .filter(Boolean)
        .join(" "),
    );
  }

  #draw() {
    if (!this.#board) return;
    const { size, ships, cells, shots } = this.#board;
    this.#view.draw({ size, ships, shots: this.#shots, armed: true });
    byId("practice-shots", HTMLElement).textContent = texts().shots(shots);
    const rows = cells.map((row) => row.join(""));
    byId("drawing", HTMLElement).textContent = rows.reverse().join("\n");
  }
}
