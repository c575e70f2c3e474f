import { byId } from "../../common/dom.js";
import { startTabs } from "../../common/tabs.js";
import { currentScreen, onNavigation, switchTo } from "../navigation.js";
import { texts } from "../texts.js";
import { follow, onClick, redraw, setText, TaskNotice } from "../view.js";
import { titleOf, whenAndWhere } from "./naming.js";

/** @import { LimitedLink } from "../share.js" */
/** @import { Evening } from "./evening.js" */
/** @import { EditGathering } from "./form.js" */

/**
 * What surrounds a gathering's two panes: its heading, its counts, and whether this device is in step.
 * @param {Evening} evening
 * @param {EditGathering} edit
 * @param {(link: LimitedLink) => void} share
 */
export function startGatheringScreen(evening, edit, share) {
  const notice = new TaskNotice("gathering-notice");
  /** @type {unknown} */
  let reported = null;
  const currentPane = () => currentScreen().pane ?? "check-in";
  const selectPane = startTabs(byId("panes", HTMLElement), (pane) => pane === currentPane() || switchTo({ pane }));
  onNavigation(() => selectPane(currentPane()));
  onClick("edit-gathering", () => evening.gathering && edit(evening.gathering, () => evening.live?.refresh()));
  onClick("projector", () => {
    const route = `${evening.route}/display-token`;
    share({
      title: texts().projectorLink,
      hint: texts().projectorHint,
      page: "projector.html",
      fields: { gathering: evening.id },
      route: async () => route,
    });
  });

  follow(evening, () => {
    const { gathering, live, castells } = evening;
    const isShown = Boolean(gathering && !live?.refusal);
    setText("gathering-title", gathering ? titleOf(gathering) : live?.refusal ? "" : texts().loading);
    setText("gathering-facts", gathering ? whenAndWhere(gathering) : "");
    setText("present-count", String(evening.attendees.filter(({ present }) => present).length));
    setText("castell-count", String(castells.length));
    byId("castell-count", HTMLElement).classList.toggle(
      "alarm",
      castells.some(({ dropouts }) => dropouts),
    );
    byId("gathering-body", HTMLElement).hidden = !isShown;
    byId("edit-gathering", HTMLElement).hidden = !isShown;
    drawConnection();
  });

  function drawConnection() {
    const { live } = evening;
    const unsent = live ? evening.marks.unsent : 0;
    const isOffline = live?.isConnected === false;
    setText("connection", isOffline ? texts().offline(unsent) : "");
    redraw("saving", unsent && !isOffline ? [texts().saving(unsent)] : []);
    const refusal = live && (live.refusal ?? evening.marks.refusal);
    if (refusal === reported) return;
    reported = refusal;
    if (refusal) notice.report(refusal);
    else notice.clear();
  }
}
