/** @import { Study } from "./study.js" */

/**
 * Keeps the position in the address, as #fen=…&moves=…, so that a link or a reload brings it back.
 * @param {Study} study
 * @param {string} defaultFen
 */
export function followAddress(study, defaultFen) {
  function read() {
    const parameters = new URLSearchParams(location.hash.slice(1));
    const fen = parameters.get("fen")?.replaceAll("_", " ").trim() || defaultFen;
    study.show(fen, parameters.get("moves")?.match(/[^\s,]+/g) ?? []);
  }

  study.onChange(() => {
    const moves = study.moves.length ? `&moves=${study.moves.map(encodeURIComponent).join(",")}` : "";
    const fen = encodeURIComponent(study.start.replaceAll(" ", "_")).replaceAll("%2F", "/");
    const hash = `#fen=${fen}${moves}`;
    if (hash !== location.hash) history.replaceState(null, "", hash);
  });
  addEventListener("hashchange", read);
  read();
}
