import { byId } from "../../common/dom.js";
import { Notice } from "../../common/notice.js";
import { inviteLink } from "../address.js";
import { problemTexts, texts } from "../texts.js";

/** @import { Match } from "./match.js" */

/** @param {Match} match */
export function startInvitation(match) {
  const link = byId("invite-link", HTMLInputElement);
  const notice = new Notice(byId("invite-notice", HTMLElement), problemTexts);

  match.onChange((game) => {
    const invite = game?.status === "waiting" && match.seat.invite;
    byId("invitation", HTMLElement).hidden = !invite;
    link.value = invite ? inviteLink(match.seat.id, invite) : "";
    if (!invite) notice.clear();
  });

  link.addEventListener("focus", () => link.select());
  byId("copy-link", HTMLElement).addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(link.value);
      notice.say("good", () => texts().copied);
    } catch {
      // There is no clipboard over plain HTTP, or without permission.
      link.focus();
      notice.say("info", () => texts().copyByHand);
    }
  });
}
