import { byId } from "../common/dom.js";
import { startLanguageSwitch } from "../common/language.js";
import { startTabs } from "../common/tabs.js";
import { startAccess } from "./access.js";
import { keysIn } from "./address.js";
import { Colla } from "./colla.js";
import { startErasure } from "./files/erasure.js";
import { startExport } from "./files/export.js";
import { startUpload } from "./files/upload.js";
import { startVersions } from "./files/versions.js";
import { startAttendance } from "./rehearsal/attendance.js";
import { startLineup } from "./rehearsal/lineup.js";
import { Rehearsal } from "./rehearsal/rehearsal.js";
import { startRepertoire } from "./rehearsal/repertoire.js";
import { startDepthChart } from "./roster/depth.js";
import { startPeople } from "./roster/people.js";
import { texts } from "./texts.js";
import { follow, TaskNotice, redraw } from "./view.js";
import { startWelcome } from "./welcome.js";

startLanguageSwitch(texts);
// Opening another colla reloads the page, so that no data of the previous one is left.
addEventListener("hashchange", () => location.reload());

const keys = keysIn(location.href);
if (keys) await new TaskNotice("page-notice").attempt(() => open(new Colla(keys)));
if (byId("colla", HTMLElement).hidden) startWelcome();

/** @param {Colla} colla */
async function open(colla) {
  const rehearsal = new Rehearsal(colla, new TaskNotice("rehearsal-notice"));
  startAttendance(colla, rehearsal);
  startRepertoire(rehearsal);
  startLineup(rehearsal);
  startDepthChart(colla);
  startPeople(colla);
  startUpload(colla);
  startExport(colla);
  startVersions(colla);
  startErasure(colla);
  startAccess(colla);
  follow(colla, () => drawHeading(colla));
  await colla.refresh();

  const selectTab = startTabs(byId("tabs", HTMLElement), () => {});
  selectTab(colla.people.length ? "rehearsal" : "files");
  byId("colla", HTMLElement).hidden = false;
}

/** @param {Colla} colla */
function drawHeading({ summary, people }) {
  document.body.classList.toggle("read-only", !summary.canChange);
  redraw("colla-name", [summary.name]);
  const facts = people.length
    ? [texts().peopleCount(people.length), texts().version(summary.version)]
    : [texts().keepLink];
  redraw("colla-summary", [(summary.canChange ? facts : [...facts, texts().readOnly]).join(" · ")]);
}
