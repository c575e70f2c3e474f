import { fetchJson, Problem } from "../common/api.js";
import { button, byId, element } from "../common/dom.js";
import { onLanguageChange } from "../common/language.js";
import { keysIn, linkTo } from "./address.js";
import { Colla } from "./colla.js";
import { enter } from "./navigation.js";
import { forgetRecent, recentColles } from "./recent.js";
import { fillSample, sampleFile } from "./sample.js";
import { texts } from "./texts.js";
import { confirmThen, onClick, onSubmit, redraw, TaskNotice } from "./view.js";

/** @import { Keys } from "./address.js" */
/** @import { RecentColla } from "./recent.js" */

/** The ways in: a colla opened before, a sample, a new one, or a link. */
export function startWelcome() {
  drawRecent();
  onLanguageChange(drawRecent);

  const sampleNotice = new TaskNotice("sample-notice");
  onClick("sample", () =>
    sampleNotice.attempt(async () => {
      sampleNotice.say("info", () => texts().preparingSample);
      const file = await sampleFile();
      const keys = await create(texts().sampleName);
      const onProgress = (/** @type {number} */ done, /** @type {number} */ total) =>
        sampleNotice.say("info", () => texts().sampleArriving(done, total));
      enter(keys, await fillSample(new Colla(keys), file, onProgress));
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

function drawRecent() {
  const colles = recentColles();
  redraw("recent-colles", colles.map(recentRow));
  byId("recent", HTMLElement).hidden = !colles.length;
}

/** @param {RecentColla} colla */
function recentRow({ keys, name, canChange }) {
  const forget = () =>
    confirmThen(texts().forget, texts().forgetWarning(name), () => {
      forgetRecent(keys);
      drawRecent();
    });
  const link = element("a", { href: linkTo(keys) }, name);
  // Following a link to the address already in the bar would do nothing.
  link.addEventListener("click", () => link.href === location.href && location.reload());
  return element(
    "li",
    { class: "entry" },
    element("div", {}, link, element("span", { class: "hint" }, canChange ? texts().teamLink : texts().readOnly)),
    button({ class: "chip", "aria-label": `${texts().forget} ${name}` }, forget, texts().forget),
  );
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
