import { byId } from "../../common/dom.js";

/** @import { Match } from "./match.js" */

const TICK_MILLIS = 250;
const URGENT_SECONDS = 10;

/**
 * Shows the turn's countdown. Only the service ends a turn.
 * @param {Match} match
 */
export function startClock(match) {
  const clock = byId("clock", HTMLElement);
  let ticker = 0;

  match.onChange((game) => {
    clearInterval(ticker);
    const secondsLeft = game?.secondsLeft ?? null;
    clock.hidden = secondsLeft === null;
    if (secondsLeft === null) return;

    const deadline = Date.now() + secondsLeft * 1000;
    const tick = () => {
      const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
      clock.textContent = format(seconds);
      clock.classList.toggle("urgent", seconds <= URGENT_SECONDS);
    };
    ticker = setInterval(tick, TICK_MILLIS);
    tick();
  });
}

/** @param {number} seconds */
function format(seconds) {
  const minutes = Math.floor(seconds / 60);
  const [first, ...rest] =
    minutes < 60 ? [minutes, seconds % 60] : [Math.floor(minutes / 60), minutes % 60, seconds % 60];
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}
