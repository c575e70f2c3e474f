import { Problem, newKey } from "../../common/api.js";
import { byId, element } from "../../common/dom.js";
import { onLanguageChange } from "../../common/language.js";
import { Notice } from "../../common/notice.js";
import { ask, gamePath, write } from "../service.js";
import { forget, recall, remember } from "../storage.js";
import { problemTexts, texts } from "../texts.js";
import { keepSeat } from "./seats.js";
import { describeRules } from "./wording.js";

/** @import { Rules } from "../service.js" */
/** @import { Seat } from "./seats.js" */

const form = byId("offer", HTMLFormElement);
const nickname = byId("offer-nickname", HTMLInputElement);
const notice = new Notice(byId("offer-notice", HTMLElement), problemTexts);
/** @type {{rules: Rules, hostNickname: string | null} | null} */
let offer = null;

onLanguageChange(draw);

/**
 * Shows what an invite is to, and takes the seat once the player accepts.
 * @param {string} id
 * @param {string} invite
 * @param {AbortSignal} signal
 * @returns {Promise<Seat>}
 */
export async function acceptInvite(id, invite, signal) {
  if (recall(`joining.${id}`)) return join(id, invite, signal);

  offer = await ask(`${gamePath(id)}/invitation`, { token: invite, signal });
  nickname.value = recall("nickname") ?? "";
  notice.clear();
  draw();
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      form.onsubmit = (event) => {
        event.preventDefault();
        remember("nickname", nickname.value);
        join(id, invite, signal).then(resolve, (error) =>
          error instanceof Problem && error.code === "invalid-nickname" ? notice.report(error) : reject(error),
        );
      };
    });
  } finally {
    offer = null;
    draw();
  }
}

/**
 * An invite works once, so the request is kept until it is answered: after a reload, the same one gets the lost answer.
 * @type {(id: string, invite: string, signal: AbortSignal) => Promise<Seat>}
 */
async function join(id, invite, signal) {
  const attempt = recall(`joining.${id}`) ?? { key: newKey(), nickname: nickname.value };
  remember(`joining.${id}`, attempt);
  try {
    const json = { invite, nickname: attempt.nickname };
    const { token } = await write(`${gamePath(id)}/join`, { json, signal }, attempt.key);
    keepSeat({ id, token });
    return { id, token };
  } catch (error) {
    if (error instanceof Problem && error.status < 500) forget(`joining.${id}`);
    throw error;
  }
}

function draw() {
  form.hidden = !offer;
  if (!offer) return;
  const { rules, hostNickname } = offer;
  const lines = [...describeRules(rules), ...(rules.hints ? [] : [texts().noHints]), texts().hostStarts];
  byId("offer-title", HTMLElement).textContent = texts().invitesYou(hostNickname);
  byId("offer-rules", HTMLElement).replaceChildren(...lines.map((line) => element("li", {}, line)));
}
