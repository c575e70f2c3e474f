import { byId, element } from "../common/dom.js";
import { linkTo } from "./address.js";
import { startLeaversLinks } from "./leavers-links.js";
import { forgetRecent } from "./recent.js";
import { isProblem } from "./retry.js";
import { texts } from "./texts.js";
import { confirmThen, copyLink, onClick, TaskNotice } from "./view.js";

/** @import { Colla } from "./colla.js" */
/** @typedef {"team" | "read"} Kind */

/**
 * The colla's links, and its deletion.
 * @param {Colla} colla
 * @returns {() => Promise<void>} withdraws any link that another device has replaced
 */
export function startAccess(colla) {
  const notices = { team: new TaskNotice("team-notice"), read: new TaskNotice("read-notice") };
  let isLockedOut = false;
  let shownToken = colla.keys.token;

  const loadLeaversLinks = startLeaversLinks(colla);

  colla.onChange(draw);
  onClick("team-copy", () => copy("team"));
  onClick("read-copy", () => copy("read"));
  onClick("team-replace", askAboutTeamLink);
  onClick("read-replace", () =>
    confirmThen(texts().replaceLink, texts().replaceWarning, () => notices.read.attempt(replaceReadLink)),
  );

  const deleteNotice = new TaskNotice("delete-notice");
  onClick("delete-colla", () =>
    confirmThen(texts().deleteColla, texts().deleteHint, () => deleteNotice.attempt(deleteColla)),
  );
  return check;

  function draw() {
    const readToken = colla.summary.canChange ? colla.keys.readToken : colla.keys.token;
    drawLink("team", linkTo(colla.keys));
    drawLink("read", readToken ? linkTo({ id: colla.keys.id, token: readToken }) : "");
    byId("read-unknown", HTMLElement).hidden = Boolean(readToken);
    // A replacement whose answer was lost is finished by whichever request comes next.
    if (shownToken !== colla.keys.token) {
      notices.team.say("good", () => texts().teamLinkReplaced);
      notices.read.clear();
    }
    shownToken = colla.keys.token;
  }

  /** @type {(kind: Kind, link: string) => void} */
  function drawLink(kind, link) {
    byId(`${kind}-link`, HTMLInputElement).value = isLockedOut ? "" : link;
    byId(`${kind}-row`, HTMLElement).hidden = isLockedOut || !link;
  }

  async function check() {
    try {
      await colla.ask("");
      isLockedOut = false;
      const { readToken } = colla.keys;
      if (readToken && !(await colla.accepts(readToken)) && readToken === colla.keys.readToken) {
        colla.changeKeys({ readToken: undefined });
        notices.read.say("warning", () => texts().readLinkReplaced);
      }
    } catch (error) {
      // Without a connection the links are as good as when last checked.
      if (!isProblem(error, "wrong-token", "colla-not-found")) return;
      isLockedOut = true;
      notices.read.report(error);
    }
    draw();
    if (!isLockedOut) await loadLeaversLinks();
  }

  function askAboutTeamLink() {
    const endsAll = element("input", { type: "checkbox" });
    const question = element(
      "div",
      { class: "stack tight" },
      element("p", {}, texts().replaceTeamWarning),
      element("label", { class: "choice" }, endsAll, texts().endAllLinks),
      element("p", { class: "hint" }, texts().endAllLinksHint),
    );
    confirmThen(texts().replaceLink, question, () => notices.team.attempt(() => replaceTeamLink(endsAll.checked)));
  }

  /** @param {boolean} endsAll */
  async function replaceTeamLink(endsAll) {
    await colla.replaceToken(endsAll ? "all" : "read-token");
    draw();
    notices.team.say("good", () => (endsAll ? texts().allLinksReplaced : texts().teamLinkReplaced));
    await loadLeaversLinks();
  }

  async function replaceReadLink() {
    colla.changeKeys(await colla.write("/read-token", {}));
    draw();
    notices.read.say("good", () => texts().replaced);
  }

  /**
   * Copies before checking, since a browser only lends its clipboard straight after a tap.
   * @param {Kind} kind
   */
  async function copy(kind) {
    await copyLink(byId(`${kind}-link`, HTMLInputElement), notices[kind]);
    await check();
    if (isLockedOut) notices.team.clear();
  }

  async function deleteColla() {
    await colla.write("", { method: "DELETE" });
    forgetRecent(colla.keys);
    location.replace(location.pathname);
  }
}
