import { element } from "../../common/dom.js";
import { LineupPanel } from "../lineup/panel.js";
import { currentScreen, onNavigation } from "../navigation.js";
import { texts } from "../texts.js";
import { follow, redraw, setText } from "../view.js";
import { titleOf } from "./naming.js";

/** @import { Colla } from "../colla.js" */
/** @import { Evening } from "./evening.js" */

/**
 * Gives the screen to one castell's line-up, and keeps it in step with the gathering.
 * @param {Colla} colla
 * @param {Evening} evening
 */
export function startCastellScreen(colla, evening) {
  /** @type {LineupPanel | null} */
  let panel = null;
  let lineupId = "";

  onNavigation(() => {
    const { lineup = "" } = currentScreen();
    if (lineup === lineupId) return;
    lineupId = lineup;
    panel?.close();
    panel = null;
    redraw("lineup-panel", []);
    if (evening.gathering) showPanel();
  });
  evening.onRead(showPanel);
  follow(evening, () => setText("lineup-title", evening.gathering ? titleOf(evening.gathering) : texts().loading));

  /** Not before the attendance is read, in which the panel looks people up. */
  function showPanel() {
    if (!lineupId) return;
    if (!panel) {
      const container = element("div");
      redraw("lineup-panel", [container]);
      panel = new LineupPanel(container, colla, evening, lineupId);
    }
    panel.refresh();
  }
}
