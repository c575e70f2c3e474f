import { byId } from "../../common/dom.js";
import { texts } from "../texts.js";
import { confirmThen, onSubmit, TaskNotice } from "../view.js";

/** @import { Colla } from "../colla.js" */

/**
 * Erases by name, since someone who has left is in earlier versions but no longer in the list of people.
 * @param {Colla} colla
 */
export function startErasure(colla) {
  const field = byId("erased-name", HTMLInputElement);
  const notice = new TaskNotice("erasure-notice");
  onSubmit("erasure", () => confirmThen(texts().erase, texts().eraseWarning(field.value), () => notice.attempt(erase)));

  async function erase() {
    await colla.write("/erasures", { json: { name: field.value } });
    field.value = "";
    await colla.refresh();
    notice.say("good", () => texts().erased);
  }
}
