import { button, element } from "../../common/dom.js";
import { BoardView } from "../board/board-view.js";
import { COORDINATES } from "../board/notation.js";
import { texts } from "./texts.js";

/** @import { ReplayedBoard } from "./api.js" */

const MILLIS_A_SHOT = 200;

/**
 * Opens a dialog that plays any of an entry's boards, shot by shot.
 * @param {string} name
 * @param {ReplayedBoard[]} boards
 * @param {number} size
 */
export function showReplay(name, boards, size) {
  const choice = element(
    "select",
    { "aria-label": texts().fleet },
    ...boards.map((board) => element("option", {}, texts().boardSummary(board))),
  );
  const step = element("input", { type: "range", min: 0, "aria-label": texts().shot });
  const count = element("span");
  const toggle = button({ class: "button primary" }, () => (timer ? pause() : play()));
  const sea = element("div");
  const view = new BoardView(sea, { titleId: "replay-title", notation: COORDINATES });
  const close = button({ class: "button" }, () => dialog.close(), texts().close);
  const dialog = element(
    "dialog",
    { class: "card replay", "aria-labelledby": "replay-title" },
    element(
      "div",
      { class: "stack tight" },
      element("div", { class: "row" }, element("h2", { id: "replay-title" }, name), close),
      choice,
      sea,
      element("div", { class: "row" }, toggle, step, count),
    ),
  );
  let timer = 0;

  function draw() {
    const { ships, shots } = boards[choice.selectedIndex];
    view.draw({ size, ships, shots: shots.slice(0, step.valueAsNumber), ghosts: true });
    count.textContent = `${step.value} / ${step.max}`;
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    toggle.textContent = texts().replay;
  }

  function play() {
    pause();
    if (step.value === step.max) step.value = "0";
    toggle.textContent = texts().pause;
    timer = setInterval(() => {
      step.valueAsNumber += 1;
      draw();
      if (step.value === step.max) pause();
    }, MILLIS_A_SHOT);
    draw();
  }

  function chooseBoard() {
    step.max = String(boards[choice.selectedIndex].shots.length);
    step.value = "0";
    play();
  }

  choice.addEventListener("change", chooseBoard);
  step.addEventListener("input", () => {
    pause();
    draw();
  });
  dialog.addEventListener("close", () => {
    pause();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  chooseBoard();
}
