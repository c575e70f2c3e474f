import { button, byId, element } from "../../common/dom.js";
import { isProblem } from "../retry.js";
import { drawMatch, lookUp } from "../roster/lookup.js";
import { texts } from "../texts.js";
import { confirmThen, onSubmit, openDialog, TaskNotice } from "../view.js";

/** @import { Colla } from "../colla.js" */
/** @import { Match } from "../roster/lookup.js" */

/** @type {(match: Match, onConfirm: () => void) => void} */
export function confirmErasure(match, onConfirm) {
  const warning = element("p", {}, texts().eraseWarning(match.name));
  confirmThen(texts().erase, element("div", { class: "stack tight" }, drawMatch(match), warning), onConfirm);
}

/**
 * Starts from a name, since someone who has left is in earlier versions but no longer in the list of people.
 * @param {Colla} colla
 */
export function startErasure(colla) {
  const field = byId("erased-name", HTMLInputElement);
  const notice = new TaskNotice("erasure-notice");
  /**
   * An erasure that got no answer. If it was done, its name now finds nobody, or only a namesake.
   * @type {{name: string, match?: Match} | null}
   */
  let unconfirmed = null;

  onSubmit("erasure", () =>
    notice.attempt(async () => {
      const name = field.value;
      if (unconfirmed?.name === name) ask(name, unconfirmed.match);
      else offer(name, await lookUp(colla, name));
    }),
  );
  field.addEventListener("input", () => (unconfirmed = null));

  /** @type {(name: string, matches: Match[]) => void} */
  function offer(name, matches) {
    if (matches.length <= 1) return ask(name, matches[0]);
    const entries = matches.map((match) => {
      const attributes = { class: "button", "aria-label": `${texts().choose} ${match.name}` };
      return element(
        "li",
        { class: "entry" },
        drawMatch(match),
        button(attributes, () => ask(name, match), texts().choose),
      );
    });
    openDialog(texts().whomToErase, element("ul", { class: "list scrolling" }, ...entries));
  }

  /** @type {(name: string, match?: Match) => void} */
  function ask(name, match) {
    const start = () => notice.attempt(() => erase(name, match));
    if (match) confirmErasure(match, start);
    else confirmThen(texts().erase, texts().eraseNameWarning(name), start);
  }

  /** @type {(name: string, match?: Match) => Promise<void>} */
  async function erase(name, match) {
    // A bare name would erase whoever has been given it since the question was asked.
    const newcomers = match ? [] : await lookUp(colla, name);
    if (newcomers.length) return offer(name, newcomers);
    unconfirmed = null;
    try {
      await colla.write("/erasures", { json: { name, person: match?.id } });
    } catch (error) {
      if (isProblem(error, "unconfirmed")) unconfirmed = { name, match };
      throw error;
    }
    field.value = "";
    await colla.refresh();
    notice.say("good", () => (match ? texts().erased : texts().nameErased));
  }
}
