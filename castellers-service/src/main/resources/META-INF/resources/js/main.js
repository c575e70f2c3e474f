import { Problem } from "../common/api.js";
import { byId } from "../common/dom.js";
import { startLanguageSwitch } from "../common/language.js";
import { startTabs } from "../common/tabs.js";
import { startAccess } from "./access.js";
import { keysIn } from "./address.js";
import { Colla } from "./colla.js";
import { startDraft } from "./files/draft.js";
import { startErasure } from "./files/erasure.js";
import { startExport } from "./files/export.js";
import { UploadQueue } from "./files/queue.js";
import { startVersions } from "./files/versions.js";
import { startGatherings } from "./gathering/tab.js";
import { currentScreen, onNavigation, startNavigation, switchTo } from "./navigation.js";
import { forgetRecent } from "./recent.js";
import { isProblem } from "./retry.js";
import { startDepthChart } from "./roster/depth.js";
import { startPeople } from "./roster/people.js";
import { startSharing } from "./share.js";
import { texts } from "./texts.js";
import { follow, TaskNotice, redraw } from "./view.js";
import { startWelcome } from "./welcome.js";

const TABS = ["gatherings", "roster", "files", "access"];

startLanguageSwitch(texts);
const keys = keysIn(location.href);
const linked = keys && new Colla(keys);
startNavigation(() => linked?.keys);
if (linked) await new TaskNotice("page-notice").attempt(() => open(linked));
if (byId("colla", HTMLElement).hidden) startWelcome();

/** @param {Colla} colla */
async function open(colla) {
  const share = startSharing(colla);
  startGatherings(colla, share);
  startDepthChart(colla);
  startPeople(colla, share);
  const queue = new UploadQueue(colla);
  startDraft(colla, queue);
  startExport(colla);
  startVersions(colla);
  startErasure(colla);
  const checkLinks = startAccess(colla);
  follow(colla, () => drawHeading(colla));
  try {
    await colla.refresh();
  } catch (error) {
    if (isProblem(error, "wrong-token", "colla-not-found")) forgetRecent(colla.keys);
    throw error;
  }

  const selectTab = startTabs(byId("tabs", HTMLElement), (tab) =>
    tab === currentScreen().tab ? lookForChanges() : switchTo({ tab }),
  );
  const usualTab = colla.people.length ? "gatherings" : "files";
  const knownTab = () => TABS.find((tab) => tab === currentScreen().tab) ?? usualTab;
  onNavigation(() => selectTab(knownTab()));
  byId("colla", HTMLElement).hidden = false;
  switchTo({ tab: knownTab() });
  document.addEventListener("visibilitychange", () => document.hidden || lookForChanges());

  /** Another device may have changed what is coming into view. */
  function lookForChanges() {
    const { tab } = currentScreen();
    if (tab === "access") checkLinks();
    // Whatever stops these is reported when the user next acts.
    if (tab === "roster" || tab === "files") colla.catchUp().catch(ignoreProblem);
    if (tab === "files" && colla.summary.canChange) queue.load().catch(ignoreProblem);
  }
}

/** @param {unknown} error */
function ignoreProblem(error) {
  if (!(error instanceof Problem)) throw error;
}

/** @param {Colla} colla */
function drawHeading({ summary, version, people }) {
  document.body.classList.toggle("read-only", !summary.canChange);
  redraw("colla-name", [summary.name]);
  const facts = people.length ? [texts().peopleCount(people.length), texts().version(version)] : [texts().keepLink];
  redraw("colla-summary", [(summary.canChange ? facts : [...facts, texts().readOnly]).join(" · ")]);
}
