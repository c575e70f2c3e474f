import { fetchJson, Problem } from "../../common/api.js";
import { byId, element } from "../../common/dom.js";
import { download } from "../../common/files.js";
import { startLanguageSwitch } from "../../common/language.js";
import { Notice } from "../../common/notice.js";
import { recall, remember } from "../storage.js";
import { callContest } from "./api.js";
import { Scoreboard } from "./scoreboard.js";
import { problemTexts, texts } from "./texts.js";

/** @import { Pass } from "./api.js" */
/** @typedef {Pass & {watchToken: string, name?: string}} Organised */

/** @type {() => Organised[]} */
const saved = () => recall("contests") ?? [];

startLanguageSwitch(texts);
addEventListener("hashchange", () => location.reload());
openAddress();

/** The address is #id, or #id/token/watchToken when it comes from another device. */
function openAddress() {
  const [id, token, watchToken] = location.hash.slice(1).split("/");
  const contest = watchToken ? { id, token, watchToken } : saved().find((one) => one.id === id);
  if (contest) return organise(contest);
  if (id) new Notice(byId("connection", HTMLElement), problemTexts).say("warning", () => texts().notThisDevice);
  showHome();
}

/** @param {Organised} contest */
function save(contest) {
  remember("contests", [contest, ...saved().filter(({ id }) => id !== contest.id)]);
}

function showHome() {
  byId("home", HTMLElement).hidden = false;
  byId("saved", HTMLElement).hidden = !saved().length;
  byId("saved-list", HTMLElement).append(
    ...saved().map(({ id, name }) => element("li", {}, element("a", { href: `#${id}` }, name ?? id))),
  );
  const notice = new Notice(byId("create-notice", HTMLElement), problemTexts);
  const create = byId("create", HTMLButtonElement);
  byId("new-contest", HTMLFormElement).addEventListener("submit", async (event) => {
    event.preventDefault();
    const json = {
      name: byId("name", HTMLInputElement).value,
      rules: { preset: byId("preset", HTMLSelectElement).value },
      fleets: byId("fleets", HTMLInputElement).valueAsNumber,
      minutes: byId("minutes", HTMLInputElement).valueAsNumber,
    };
    create.disabled = true;
    try {
      const { id, token, watchToken } = await fetchJson("contests", { method: "POST", json });
      location.hash = [id, token, watchToken].join("/");
    } catch (error) {
      notice.report(error);
      create.disabled = false;
    }
  });
}

/** @param {Organised} contest */
function organise(contest) {
  const { id, token, watchToken } = contest;
  const notice = new Notice(byId("action-notice", HTMLElement), problemTexts);
  const [start, finish, csv] = ["start", "finish", "csv"].map((name) => byId(name, HTMLButtonElement));
  let shownStatus = "";

  const scoreboard = new Scoreboard(contest, {
    onChange({ status, entries }, { name }) {
      start.hidden = status !== "open";
      start.disabled = !entries.length;
      finish.hidden = status !== "running";
      csv.hidden = status !== "finished";
      if (status === shownStatus) return;
      shownStatus = status;
      notice.clear();
      save({ ...contest, name });
      // This screen may be on show, so the token leaves the address.
      history.replaceState(null, "", `#${id}`);
    },
    onRemove: (entry) => void command(texts().confirmRemove(entry.name), "DELETE", `/entries/${entry.id}`),
  });

  /**
   * @param {string} question
   * @param {string} method
   * @param {string} route
   */
  async function command(question, method, route) {
    if (!confirm(question)) return;
    notice.clear();
    const statusBefore = shownStatus;
    try {
      await callContest(contest, route, { method });
    } catch (error) {
      const isAlreadyDone = error instanceof Problem && ["contest-started", "entry-not-found"].includes(error.code);
      if (!isAlreadyDone && shownStatus === statusBefore) notice.report(error);
    }
    scoreboard.follow();
  }

  start.addEventListener("click", () => command(texts().confirmStart, "POST", "/start"));
  finish.addEventListener("click", () => command(texts().confirmFinish, "POST", "/finish"));
  csv.addEventListener("click", async () => {
    try {
      const answer = await callContest(contest, "/standings", { headers: { Accept: "text/csv" } });
      download(new File([await answer.blob()], texts().csvName));
    } catch (error) {
      notice.report(error);
    }
  });
  byId("projector", HTMLAnchorElement).href = `projector.html#${id}/${watchToken}`;
  byId("organiser-link", HTMLInputElement).value = new URL(`#${id}/${token}/${watchToken}`, location.href).href;
  scoreboard.follow();
}
