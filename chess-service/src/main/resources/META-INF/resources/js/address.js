/** @import { Study } from "./study.js" */

/**
 * Keeps the position in the address, as #fen=…&moves=…&variant=…, so that a link or a reload brings it back.
 * @param {Study} study
 * @param {string} defaultFen
 */
export function followAddress(study, defaultFen) {
  /** @type {string | null} */
  let shown = null;

  function read() {
    if (location.hash === shown) return;
    const parameters = new URLSearchParams(location.hash.slice(1));
    const moves = parameters.get("moves")?.match(/[^\s,]+/g) ?? [];
    study.show(parameters.get("fen")?.trim() || defaultFen, parameters.get("variant") ?? "", moves);
  }

  study.onChange(() => {
    const { start, moves, variant } = study.line;
    shown = `#fen=${encodeURIComponent(start.replaceAll(" ", "_")).replaceAll("%2F", "/")}`;
    if (moves.length) shown += `&moves=${moves.map(encodeURIComponent).join(",")}`;
    if (variant) shown += `&variant=${encodeURIComponent(variant)}`;
    if (shown !== location.hash) history.replaceState(history.state, "", shown);
  });
  addEventListener("hashchange", read);
  read();
}

/**
 * Keeps what a reload should bring back, but a link should not carry.
 * @param {Record<string, unknown>} view
 */
export function keepForReload(view) {
  history.replaceState({ ...history.state, ...view }, "");
}
