import { Latest } from "../../common/api.js";
import { byId } from "../../common/dom.js";
import { Notice } from "../../common/notice.js";
import { gameAddress } from "../address.js";
import { BoardView } from "../board/board-view.js";
import { write } from "../service.js";
import { recall, remember } from "../storage.js";
import { problemTexts } from "../texts.js";
import { listGames } from "./game-list.js";
import { chosenRules, pointAtMistake, startRulesForm } from "./rules-form.js";
import { SAMPLE_SCENE } from "./sample-scene.js";
import { keepSeat } from "./seats.js";

const form = byId("new-game", HTMLFormElement);
const nickname = byId("nickname", HTMLInputElement);
const notice = new Notice(byId("lobby-notice", HTMLElement), problemTexts);
const creation = new Latest();
const listing = new Latest();
const report = (/** @type {unknown} */ error) => notice.report(error);

export function startLobby() {
  new BoardView(byId("poster", HTMLElement)).draw(SAMPLE_SCENE);
  startRulesForm();
  form.addEventListener("input", () => notice.clear());
  // Neither button submits the form, or Enter in a field would choose the opponent.
  byId("play-computer", HTMLElement).addEventListener("click", () => create("computer").catch(report));
  byId("play-friend", HTMLElement).addEventListener("click", () => create("human").catch(report));
}

/** @param {boolean} shown */
export function showLobby(shown) {
  byId("lobby", HTMLElement).hidden = !shown;
  creation.abort();
  listing.abort();
  if (!shown) return;
  nickname.value = recall("nickname") ?? "";
  listGames(listing.start()).catch(report);
}

/** @param {"human" | "computer"} opponent */
async function create(opponent) {
  const mistake = pointAtMistake();
  if (mistake) return notice.say("error", mistake);
  notice.clear();
  remember("nickname", nickname.value);
  const level = opponent === "computer" ? new FormData(form).get("level") : undefined;
  const json = { opponent, level, rules: chosenRules(), nickname: nickname.value };
  const seat = await write("games", { json, signal: creation.start() });
  keepSeat(seat);
  location.hash = gameAddress(seat.id);
}
