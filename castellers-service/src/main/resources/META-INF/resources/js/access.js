import { byId } from "../common/dom.js";
import { linkTo } from "./address.js";
import { remember } from "./memory.js";
import { texts } from "./texts.js";
import { confirmThen, onClick, TaskNotice } from "./view.js";

/** @import { Colla } from "./colla.js" */

/**
 * The colla's two links, and its deletion.
 * @param {Colla} colla
 */
export function startAccess(colla) {
  startLink(colla, "team", "/token", () => linkTo(colla.keys));
  startLink(colla, "read", "/read-token", () => {
    const token = colla.summary.canChange ? colla.keys.readToken : colla.keys.token;
    return token ? linkTo({ id: colla.keys.id, token }) : "";
  });

  const notice = new TaskNotice("delete-notice");
  onClick("delete-colla", () => confirmThen(texts().deleteColla, texts().deleteHint, () => notice.attempt(remove)));

  async function remove() {
    await colla.send("", { method: "DELETE" });
    remember(colla.keys.id, null);
    location.replace(location.pathname);
  }
}

/**
 * @param {Colla} colla
 * @param {"team" | "read"} kind
 * @param {"/token" | "/read-token"} route
 * @param {() => string} link empty where this page was not given its token
 */
function startLink(colla, kind, route, link) {
  const notice = new TaskNotice(`${kind}-notice`);
  const field = byId(`${kind}-link`, HTMLInputElement);

  colla.onChange(() => {
    field.value = link();
    byId(`${kind}-row`, HTMLElement).hidden = !field.value;
  });
  onClick(`${kind}-copy`, copy);
  onClick(`${kind}-replace`, () =>
    confirmThen(texts().replaceLink, texts().replaceWarning, () => notice.attempt(replace)),
  );

  async function copy() {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      notice.say("good", () => texts().copied);
    } catch {
      // Browsers offer no clipboard over plain HTTP.
      notice.say("info", () => texts().copyByHand);
    }
  }

  async function replace() {
    await colla.replaceToken(route);
    await colla.refresh();
    notice.say("good", () => texts().replaced);
  }
}
