import { byId } from "../common/dom.js";
import { linkTo } from "./address.js";
import { forgetRecent } from "./recent.js";
import { isProblem } from "./retry.js";
import { texts } from "./texts.js";
import { confirmThen, copyLink, onClick, TaskNotice } from "./view.js";

/** @import { Colla } from "./colla.js" */
/** @typedef {"team" | "read"} Kind */

/**
 * The colla's two links, and its deletion.
 * @param {Colla} colla
 * @returns {() => Promise<void>} withdraws any link that another device has replaced
 */
export function startAccess(colla) {
  const notices = { team: new TaskNotice("team-notice"), read: new TaskNotice("read-notice") };
  let isLockedOut = false;
  let shownToken = colla.keys.token;

  colla.onChange(draw);
  startLink("team", () => colla.replaceToken());
  startLink("read", async () => colla.changeKeys(await colla.write("/read-token", {})));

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
    if (shownToken !== colla.keys.token) notices.team.say("good", () => texts().replaced);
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
  }

  /** @type {(kind: Kind, replace: () => Promise<void>) => void} */
  function startLink(kind, replace) {
    onClick(`${kind}-copy`, () => copy(kind));
    onClick(`${kind}-replace`, () =>
      confirmThen(texts().replaceLink, texts().replaceWarning, () =>
        notices[kind].attempt(async () => {
          await replace();
          draw();
          notices[kind].say("good", () => texts().replaced);
        }),
      ),
    );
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
