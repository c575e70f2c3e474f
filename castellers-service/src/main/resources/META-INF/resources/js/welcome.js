import { fetchJson, Problem } from "../common/api.js";
import { byId } from "../common/dom.js";
import { keysIn, linkTo } from "./address.js";
import { Colla } from "./colla.js";
import { texts } from "./texts.js";
import { onClick, onSubmit, TaskNotice } from "./view.js";

/** @import { Keys } from "./address.js" */

/** The three ways in: a sample colla, a new one, or a link. */
export function startWelcome() {
  const sampleNotice = new TaskNotice("sample-notice");
  onClick("sample", () =>
    sampleNotice.attempt(async () => {
      sampleNotice.say("info", () => texts().preparingSample);
      const file = await sampleFile();
      const keys = await create(texts().sampleName);
      await new Colla(keys).upload(file);
      enter(keys);
    }),
  );

  const createNotice = new TaskNotice("create-notice");
  onSubmit("create", () => createNotice.attempt(() => create(byId("new-name", HTMLInputElement).value).then(enter)));

  const openNotice = new TaskNotice("open-notice");
  onSubmit("open", () => {
    const keys = keysIn(byId("pasted-link", HTMLInputElement).value);
    if (keys) enter(keys);
    else openNotice.say("error", () => texts().notALink);
  });
  byId("welcome", HTMLElement).hidden = false;
}

/** @param {Keys} keys */
function enter(keys) {
  history.pushState(null, "", linkTo(keys));
  location.reload();
}

async function sampleFile() {
  const response = await fetch("sample.csv").catch(() => undefined);
  if (!response?.ok) throw new Problem("offline");
  return new File([await response.blob()], "sample.csv");
}

/**
 * Asks for the admin token once the service turns out to want one.
 * @param {string} name
 * @returns {Promise<Keys>}
 */
async function create(name) {
  const admin = byId("admin-token", HTMLInputElement);
  const token = admin.value.trim();
  // A header cannot hold every character that can be typed.
  const headers = /^[ -~]+$/.test(token) ? { Authorization: `Bearer ${token}` } : undefined;
  try {
    return await fetchJson("colles", { method: "POST", json: { name }, headers });
  } catch (error) {
    if (!(error instanceof Problem && error.status === 401)) throw error;
    byId("admin", HTMLElement).hidden = false;
    admin.focus();
    throw new Problem("admin-needed");
  }
}
