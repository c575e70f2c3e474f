import { button, byId, element } from "../../common/dom.js";
import { onLanguageChange, startLanguageSwitch } from "../../common/language.js";
import { keysIn } from "../address.js";
import { Board } from "../lineup/drawing/board.js";
import { drawLegend } from "../lineup/drawing/legend.js";
import { plainLook } from "../lineup/looks.js";
import { shortNames } from "../lineup/names.js";
import { namesIn } from "../lineup/places.js";
import { update } from "../redraw.js";
import { Programme } from "./programme.js";
import { texts } from "./texts.js";

/**
 * A presenter's remote control sends the page keys.
 * @type {Record<string, number | undefined>}
 */
const STEPS = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

const keys = keysIn(location.href);
const gathering = new URLSearchParams(location.hash.slice(1)).get("gathering") ?? "";
const programme = new Programme(`colles/${keys?.id}/gatherings/${gathering}`, keys?.token ?? "", draw);
const board = new Board({ crowdWidth: 4 });
/** @type {string | undefined} */
let drawnId;

startLanguageSwitch(texts);
onLanguageChange(draw);
addEventListener("hashchange", () => location.reload());
addEventListener("keydown", ({ key }) => STEPS[key] && programme.move(STEPS[key]));
byId("previous", HTMLElement).addEventListener("click", () => programme.move(-1));
byId("next", HTMLElement).addEventListener("click", () => programme.move(1));
byId("full-screen", HTMLElement).hidden = !document.fullscreenEnabled;
byId("full-screen", HTMLElement).addEventListener("click", () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
);
byId("footer", HTMLElement).before(board.node);

if (keys && /^[\w-]+$/.test(gathering)) programme.follow();
else programme.state = "wrongLink";
draw();

function draw() {
  const { castells, shown, wanted, state } = programme;
  const message = state === "live" ? !shown && texts().nonePublished : texts()[state];
  update(byId("state", HTMLElement), message && element("p", { class: "notice warning" }, message));
  update(byId("castell", HTMLElement), shown?.written ?? shown?.castell ?? "Plaça");
  update(
    byId("castells", HTMLElement),
    ...castells.map(({ id, castell, written }) =>
      button(
        { class: "chip", "data-key": id, "aria-current": id === wanted?.id },
        () => programme.choose(id),
        written ?? castell,
      ),
    ),
  );
  update(byId("legend", HTMLElement), shown && drawLegend(shown.slots));
  board.node.hidden = !shown;
  if (!shown) return;
  if (shown.id !== drawnId) board.showWhole();
  drawnId = shown.id;
  const labels = shortNames(namesIn(shown.slots));
  board.draw(shown, (slot) => plainLook(slot, labels));
}
