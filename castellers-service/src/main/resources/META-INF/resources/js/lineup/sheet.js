import { element } from "../../common/dom.js";
import { language } from "../../common/language.js";
import { titleOf } from "../gathering/naming.js";
import { Board } from "./drawing/board.js";
import { drawLegend } from "./drawing/legend.js";
import { shortfallOf } from "./findings.js";
import { plainLook } from "./looks.js";
import { namesIn } from "./places.js";
import { texts } from "./texts.js";

/** @import { Gathering } from "../gathering/evening.js" */
/** @import { Lineup } from "./places.js" */

/**
 * A line-up for paper, with full names and no heights. Its figures scale to the room that print.css gives them, so it
 * is one sheet whatever the castell.
 * @param {Lineup} lineup
 * @param {string} collaName
 * @param {Gathering} gathering
 */
export function drawSheet(lineup, collaName, gathering) {
  const board = new Board({ crowdWidth: 6 });
  board.draw({ slots: lineup.slots }, (slot) => plainLook(slot));
  const day = new Date(gathering.startsAt).toLocaleDateString(language(), { dateStyle: "long" });
  const facts = [collaName, titleOf(gathering), day, texts().people(namesIn(lineup.slots).length)];
  return element(
    "div",
    { class: "sheet" },
    element("h2", {}, lineup.written ?? lineup.castell, " ", element("small", {}, facts.join(" · "))),
    element("p", {}, lineup.missing ? shortfallOf(lineup) : ""),
    board.node,
    drawLegend(lineup.slots),
    element("p", { class: "hint" }, texts().draft),
  );
}
