import { Problem } from "../../common/api.js";
import { byId, element } from "../../common/dom.js";
import { onLanguageChange } from "../../common/language.js";
import { gameAddress } from "../address.js";
import { pause } from "../connection.js";
import { ask, gamePath } from "../service.js";
import { texts } from "../texts.js";
import { allSeats, keepSeat, seatIn } from "./seats.js";
import { opponentOf, standingOf } from "./wording.js";

/** @import { Game } from "../service.js" */
/** @import { Seat } from "./seats.js" */

const POLL_MILLIS = 5_000;
const REMATCH_WATCH_MILLIS = 7 * 24 * 3600 * 1000;

/** @type {Game[]} */
let listed = [];

onLanguageChange(draw);

/**
 * Lists this browser's unfinished games and the rematches offered to it, until the signal aborts.
 * @param {AbortSignal} signal
 */
export async function listGames(signal) {
  show([]);
  for (;;) {
    const watched = allSeats().filter(({ watchedUntil = Infinity }) => watchedUntil > Date.now());
    const games = (await Promise.all(watched.map((seat) => unfinishedGames(seat, signal)))).flat();
    show(games.sort((a, b) => Number(awaitsYou(b)) - Number(awaitsYou(a)) || a.id.localeCompare(b.id)));
    do await pause(POLL_MILLIS, signal);
    while (document.hidden);
  }
}

/**
 * The seat's game or its rematch, if either is unfinished.
 * @type {(seat: Seat, signal: AbortSignal) => Promise<Game[]>}
 */
async function unfinishedGames(seat, signal) {
  /** @type {Game | null} */
  const game = await ask(gamePath(seat.id), { token: seat.token, signal }).catch((error) => {
    if (error instanceof Problem && ["game-not-found", "wrong-token"].includes(error.code)) return null;
    throw error;
  });
  if (game && game.status !== "finished") return [game];

  const mayBeRematched = game?.opponent === "human" && game.winner && !game.rematch;
  keepSeat({ ...seat, watchedUntil: mayBeRematched ? (seat.watchedUntil ?? Date.now() + REMATCH_WATCH_MILLIS) : 0 });
  if (!game?.rematch || seatIn(game.rematch)) return [];
  const next = { id: game.rematch, token: seat.token, offered: true };
  keepSeat(next);
  return unfinishedGames(next, signal);
}

/** @param {Game} game */
const awaitsYou = ({ yourTurn, yourBoard }) => yourTurn || !yourBoard.ready;

/** @param {Game[]} games */
function show(games) {
  /** @type {(all: Game[]) => string} */
  const version = (all) => all.map(({ id, lastEventId }) => `${id} ${lastEventId}`).join();
  // Drawing the same list again would take the focus from its links.
  if (version(games) === version(listed)) return;
  listed = games;
  draw();
}

function draw() {
  byId("games", HTMLElement).hidden = !listed.length;
  byId("game-list", HTMLElement).replaceChildren(...listed.map(entry));
}

/** @param {Game} game */
function entry(game) {
  const { id, rules, yourShots } = game;
  return element(
    "li",
    { class: awaitsYou(game) ? "awaits-you" : null },
    element("a", { href: gameAddress(id) }, seatIn(id)?.offered ? texts().rematchOffered : standingOf(game)),
    element("p", { class: "hint" }, `${opponentOf(game)} · ${rules.size}×${rules.size} · ${texts().shots(yourShots)}`),
  );
}
