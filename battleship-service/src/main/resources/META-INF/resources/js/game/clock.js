import { byId } from "../../common/dom.js";
import { setClockRunning } from "../connection.js";
import { countdown } from "./durations.js";

/** @import { Match } from "./match.js" */

const TICK_MILLIS = 250;
const URGENT_SECONDS = 10;

/**
 * Counts down from the time left at the latest read. Only the service ends a game.
 * @param {Match} match
 */
export function startClock(match) {
  const clock = byId("clock", HTMLElement);
  let ticker = 0;

  match.onRead((game) => {
    clearInterval(ticker);
    const secondsLeft = game?.secondsLeft ?? null;
    clock.hidden = secondsLeft === null;
    setClockRunning(secondsLeft !== null);
    if (secondsLeft === null) return;

    const deadline = Date.now() + secondsLeft * 1000;
    const tick = () => {
      const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
      clock.textContent = countdown(seconds);
      clock.classList.toggle("urgent", seconds <= URGENT_SECONDS);
    };
    ticker = setInterval(tick, TICK_MILLIS);
    tick();
  });
}
