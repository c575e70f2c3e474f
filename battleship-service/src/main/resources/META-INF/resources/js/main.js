import { Problem } from "../common/api.js";
import { byId } from "../common/dom.js";
import { startLanguageSwitch } from "../common/language.js";
import { Notice } from "../common/notice.js";
import { startTabs } from "../common/tabs.js";
import { PRACTICE_ADDRESS, gameAddress, readAddress } from "./address.js";
import { startBattle } from "./game/battle.js";
import { startClock } from "./game/clock.js";
import { startFairness } from "./game/fairness.js";
import { startInvitation } from "./game/invitation.js";
import { acceptInvite } from "./game/joining.js";
import { showLobby, startLobby } from "./game/lobby.js";
import { Match } from "./game/match.js";
import { startAnnouncements } from "./game/announcements.js";
import { startPlacing } from "./game/placing.js";
import { startReview } from "./game/review.js";
import { keepSeat, seatIn } from "./game/seats.js";
import { startStatus } from "./game/status.js";
import { Practice } from "./practice.js";
import { withdrawQuestion } from "./question.js";
import { problemTexts, texts } from "./texts.js";

const addressNotice = new Notice(byId("address-notice", HTMLElement), problemTexts);
const gameNotice = new Notice(byId("game-notice", HTMLElement), problemTexts);
const match = new Match();
const practice = new Practice();
const selectTab = startTabs(byId("tabs", HTMLElement), (panel) => {
  if (panel === "practice") {
    history.replaceState(null, "", PRACTICE_ADDRESS);
    practice.open();
  } else if (readAddress().practice) {
    history.replaceState(null, "", match.game ? gameAddress(match.game.id) : "#");
    if (!match.game) followAddress();
  }
});

startLobby();
startStatus(match, gameNotice);
startClock(match);
startInvitation(match);
startPlacing(match);
startBattle(match, gameNotice);
startAnnouncements(match);
startFairness(match);
startReview(match);
startLanguageSwitch(texts);
addEventListener("hashchange", followAddress);
followAddress();

async function followAddress() {
  const { practice, id, invite } = readAddress();
  withdrawQuestion();
  selectTab(practice ? "practice" : "game");
  if (practice) return;

  const signal = match.leave();
  addressNotice.clear();
  gameNotice.clear();
  showLobby(!id);
  if (!id) return;
  try {
    const seat = seatIn(id) ?? (invite && (await acceptInvite(id, invite, signal)));
    if (!seat) throw new Problem("no-seat");
    keepSeat({ ...seat, offered: false });
    if (invite) history.replaceState(null, "", gameAddress(id));
    await match.follow(seat);
  } catch (error) {
    if (signal.aborted) return;
    match.leave();
    showLobby(true);
    addressNotice.report(error);
  }
}
