import { byId } from "../../common/dom.js";
import { currentScreen, onNavigation } from "../navigation.js";
import { startCastellScreen } from "./castell-screen.js";
import { startCheckIn } from "./check-in.js";
import { Evening } from "./evening.js";
import { startGatheringForm } from "./form.js";
import { startGatheringScreen } from "./gathering-screen.js";
import { startGuests } from "./guests.js";
import { startList } from "./list.js";
import { startProgramme } from "./programme.js";
import { startRepertoire } from "./repertoire.js";
import { startSeason } from "./season.js";

/** @import { Colla } from "../colla.js" */
/** @import { LimitedLink } from "../share.js" */

const SCREENS = ["list", "season", "gathering", "lineup"];

/**
 * The tab of rehearsals and performances: their list, the season, one gathering, and one of its castells.
 * @param {Colla} colla
 * @param {(link: LimitedLink) => void} share
 */
export function startGatherings(colla, share) {
  const evening = new Evening(colla);
  for (const back of document.querySelectorAll("button.back")) back.addEventListener("click", () => history.back());
  onNavigation(() => {
    const { season, gathering, lineup } = currentScreen();
    const shown = lineup ? "lineup" : gathering ? "gathering" : season ? "season" : "list";
    const wasHidden = byId(`${shown}-screen`, HTMLElement).hidden;
    for (const name of SCREENS) byId(`${name}-screen`, HTMLElement).hidden = name !== shown;
    evening.open(gathering ?? "");
    if (wasHidden) byId(`${shown}-title`, HTMLElement).focus({ preventScroll: true });
  });

  const edit = startGatheringForm(colla);
  startList(colla, edit);
  startSeason(colla);
  startGatheringScreen(evening, edit, share);
  startCheckIn(colla, evening, startGuests(colla, evening));
  startProgramme(evening);
  startRepertoire(colla, evening);
  startCastellScreen(colla, evening);
}
