import { Latest } from "../common/api.js";
import { button, byId, element } from "../common/dom.js";
import { onLanguageChange } from "../common/language.js";
import { texts } from "./texts.js";
import { confirmThen, redraw, rows, TaskNotice } from "./view.js";

/** @import { Colla } from "./colla.js" */
/** @typedef {{person: string, name: string, inRoster: boolean}} MemberLink */

/**
 * The links of people who are out of the roster, which would work again if they came back.
 * @param {Colla} colla
 * @returns {() => Promise<void>} reads them again
 */
export function startLeaversLinks(colla) {
  const notice = new TaskNotice("leavers-notice");
  const loads = new Latest();
  /** @type {MemberLink[]} */
  let links = [];
  onLanguageChange(draw);

  return async () => {
    if (!colla.summary.canChange) return;
    notice.clear();
    await load().catch((error) => notice.report(error));
  };

  async function load() {
    /** @type {MemberLink[]} */
    const all = await colla.ask("/member-tokens", { signal: loads.start() });
    links = all.filter(({ inRoster }) => !inRoster);
    draw();
  }

  function draw() {
    redraw(
      "leavers-links",
      links.length ? rows(links, row) : [element("li", { class: "hint" }, texts().noLeaversLinks)],
    );
  }

  /** @param {MemberLink} link */
  function row({ person, name }) {
    const attributes = { class: "chip", "data-key": person, "aria-label": `${texts().revokeLink}: ${name}` };
    const ask = () => confirmThen(texts().revokeLink, texts().revokeLeaverWarning(name), () => notice.attempt(revoke));
    async function revoke() {
      await colla.write(`/member-tokens/${person}`, { method: "DELETE" });
      await load();
      notice.say("good", () => texts().revoked);
      byId("leavers-notice", HTMLElement).focus();
    }
    return element("li", { class: "entry" }, element("strong", {}, name), button(attributes, ask, texts().revokeLink));
  }
}
