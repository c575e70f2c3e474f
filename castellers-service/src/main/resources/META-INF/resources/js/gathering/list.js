import { button, byId, element } from "../../common/dom.js";
import { onLanguageChange } from "../../common/language.js";
import { dayOfMonth, month } from "../dates.js";
import { currentScreen, goTo, onNavigation } from "../navigation.js";
import { texts } from "../texts.js";
import { onClick, patch, TaskNotice, titled } from "../view.js";
import { titleOf, whenAndWhere } from "./naming.js";

/** @import { Colla } from "../colla.js" */
/** @import { Gathering } from "./evening.js" */
/** @import { EditGathering } from "./form.js" */

const PAGE = 100;
/** The list has no events of its own. */
const POLL_MILLIS = 10_000;
/** A gathering that runs past midnight is still tonight's. */
const LONGEST_MILLIS = 6 * 3_600_000;

/** @type {(gathering: Gathering) => boolean} */
function isToday({ startsAt }) {
  const age = Date.now() - Date.parse(startsAt);
  return new Date(startsAt).toDateString() === new Date().toDateString() || (age > 0 && age < LONGEST_MILLIS);
}

/**
 * Today's gatherings, the coming ones and the past ones.
 * @param {Colla} colla
 * @param {EditGathering} edit
 */
export function startList(colla, edit) {
  const notice = new TaskNotice("list-notice");
  const loadNotice = new TaskNotice("list-load-notice");
  /** @type {Gathering[]} latest first */
  let gatherings = [];
  let pages = 1;
  /** Kept until it is made, so that trying again after a lost answer is the same request. */
  let startsAt = "";

  onClick("start-tonight", () => notice.attempt(startTonight));
  onClick("plan-gathering", () => edit(null, loadIfShown));
  onClick("open-season", () => goTo({ season: true }));
  onClick("older-gatherings", () => {
    pages++;
    loadIfShown();
  });
  onLanguageChange(draw);
  onNavigation(loadIfShown);
  document.addEventListener("visibilitychange", loadIfShown);
  setInterval(loadIfShown, POLL_MILLIS);

  function loadIfShown() {
    const { tab, gathering, season } = currentScreen();
    if (document.hidden || tab !== "gatherings" || gathering || season) return;
    load().catch((error) => loadNotice.report(error));
  }

  async function load() {
    const offsets = Array.from({ length: pages }, (_, page) => page * PAGE);
    gatherings = (
      await Promise.all(offsets.map((offset) => colla.askInTime("/gatherings", { query: { offset } })))
    ).flat();
    loadNotice.clear();
    draw();
  }

  /** Another phone may have started it a moment ago. */
  async function startTonight() {
    notice.say("info", () => texts().working);
    await load();
    startsAt ||= new Date().toISOString();
    const started = gatherings.find((one) => isToday(one) && one.kind === "rehearsal");
    const { id } = started ?? (await colla.write("/gatherings", { json: { kind: "rehearsal", startsAt } }));
    startsAt = "";
    notice.clear();
    goTo({ gathering: id });
  }

  function draw() {
    const today = gatherings.filter(isToday).reverse();
    const others = gatherings.filter((one) => !isToday(one));
    const isComing = (/** @type {Gathering} */ one) => Date.parse(one.startsAt) > Date.now();
    const past = others.filter((one) => !isComing(one));
    const groups = { today, coming: others.filter(isComing).reverse(), past };
    for (const [name, group] of Object.entries(groups)) {
      patch(`${name}-gatherings`, group.map(row));
      byId(`${name}-group`, HTMLElement).hidden = !group.length;
    }
    byId("start-tonight", HTMLElement).hidden = today.some(({ kind }) => kind === "rehearsal");
    byId("no-gatherings", HTMLElement).hidden = gatherings.length > 0;
    byId("older-gatherings", HTMLElement).hidden = gatherings.length < pages * PAGE;
  }
}

/** @param {Gathering} gathering */
function row(gathering) {
  const { id, kind, startsAt } = gathering;
  const date = element(
    "span",
    { class: `date ${kind}`, "aria-hidden": true },
    element("strong", {}, dayOfMonth(startsAt)),
    month(startsAt),
  );
  const name = titled(titleOf(gathering), whenAndWhere(gathering));
  return element(
    "li",
    { "data-key": id },
    button({ class: "opener" }, () => goTo({ gathering: id }), date, name),
  );
}
