import { Latest } from "../../common/api.js";
import { followEvents } from "../../common/events.js";
import { gamePath } from "../service.js";

/** @import { Seat } from "./seats.js" */

/** A browser allows a site six connections, so only the tab that was used last holds a stream. */
const claims = new BroadcastChannel("placa.battleship.stream");

/**
 * Follows a game's events while this tab has the browser's one stream.
 * @param {Seat} seat
 * @param {() => void} onNews called for each event, and when the stream breaks or its heartbeats stop
 * @param {AbortSignal} signal
 * @returns {() => boolean} whether events are arriving
 */
export function watchGame({ id, token }, onNews, signal) {
  const holding = new Latest();
  /** @type {"released" | "connected" | "disconnected"} */
  let state = "released";

  claims.addEventListener("message", release, { signal });
  addEventListener("focus", claim, { signal });
  document.addEventListener("visibilitychange", claim, { signal });
  claim();
  return () => state === "connected" && !document.hidden;

  function claim() {
    if (state !== "released" || document.hidden) return;
    state = "disconnected";
    claims.postMessage(id);
    const listeners = { onEvent: onNews, onState, onRefused: release };
    followEvents(`${gamePath(id)}/events`, token, listeners, AbortSignal.any([signal, holding.start()]));
  }

  function release() {
    state = "released";
    holding.abort();
  }

  /** @param {boolean} connected */
  function onState(connected) {
    state = connected ? "connected" : "disconnected";
    if (!connected) onNews();
  }
}
