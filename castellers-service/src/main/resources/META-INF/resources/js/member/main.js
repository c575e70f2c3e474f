import { button, element } from "../../common/dom.js";
import { onLanguageChange, startLanguageSwitch } from "../../common/language.js";
import { keysIn } from "../address.js";
import { Colla } from "../colla.js";
import { ANSWERS, Marks } from "../gathering/marks.js";
import { titleOf, whenAndWhere } from "../gathering/naming.js";
import { Live } from "../live.js";
import { texts } from "../texts.js";
import { patch, setText, TaskNotice } from "../view.js";
import { drawPlace } from "./place.js";
import { memberTexts } from "./texts.js";

/** @import { Gathering } from "../gathering/evening.js" */
/** @import { Answer } from "../gathering/marks.js" */
/** @import { MyCastell } from "./place.js" */
/** @typedef {Gathering & {answer: Answer | null, castells: MyCastell[]}} MyGathering */
/** @typedef {{person: string, name: string, colla: string, gatherings: MyGathering[]}} Me */

startLanguageSwitch(texts);
addEventListener("hashchange", () => location.reload());

const notice = new TaskNotice("member-notice");
const keys = keysIn(location.href);
if (keys) open(new Colla(keys));
else notice.say("error", () => memberTexts().notALink);

/** @param {Colla} colla */
function open(colla) {
  /** @type {Me | null} */
  let me = null;
  /** @type {Map<string, Marks>} by gathering */
  const answers = new Map();
  const live = new Live(colla, "/me/events", read, draw);
  live.refresh();
  onLanguageChange(draw);
  draw();

  async function read() {
    const endReads = [...answers.values()].map((marks) => marks.beginRead());
    /** @type {Me} */
    const latest = await colla.askInTime("/me");
    me = latest;
    for (const endRead of endReads) endRead();
    for (const { id } of latest.gatherings) {
      if (!answers.has(id)) answers.set(id, new Marks(colla, id, draw, latest.person));
    }
  }

  function draw() {
    const shown = live.refusal ? null : me;
    const refusal = live.refusal ?? shown?.gatherings.map(({ id }) => answers.get(id)?.refusal).find(Boolean);
    if (refusal) notice.report(refusal);
    else notice.clear();
    setText("member-name", shown?.name ?? "Plaça");
    setText("member-colla", shown?.colla ?? "");
    setText("member-state", state());
    patch("member-gatherings", shown?.gatherings.map((gathering, index) => card(shown, gathering, index === 0)) ?? []);
  }

  function state() {
    if (live.refusal) return "";
    if (!live.isConnected) return texts().offline(0);
    if (!me) return texts().loading;
    return me.gatherings.length ? "" : memberTexts().nothingComing;
  }

  /** @type {(me: Me, gathering: MyGathering, isNext: boolean) => HTMLElement} */
  function card({ person }, gathering, isNext) {
    const { id, castells } = gathering;
    const marks = answers.get(id);
    const given = marks?.of(person).answer ?? gathering.answer;
    const choices = ANSWERS.map((answer) =>
      button(
        { class: `button ${answer}`, "data-key": `${id}/${answer}`, "aria-pressed": answer === given },
        () => marks?.set([person], { answer }),
        texts().answers[answer],
      ),
    );
    const receipt = marks?.unsent ? memberTexts().sending : given ? memberTexts().answered : "";
    const places = castells.length ? castells.map(drawPlace) : [hint(memberTexts().notPublished)];
    return element(
      "article",
      { class: "gathering card stack tight", "data-key": id },
      element("header", {}, element("h2", {}, titleOf(gathering)), hint(whenAndWhere(gathering))),
      element("h3", {}, memberTexts().areYouComing),
      element("div", { class: "answers", role: "group", "aria-label": memberTexts().areYouComing }, ...choices),
      hint(receipt),
      ...(isNext || castells.length ? [element("h3", {}, memberTexts().whereDoIGo), ...places] : []),
    );
  }
}

/** @param {string} text */
function hint(text) {
  return element("p", { class: "hint" }, text);
}
