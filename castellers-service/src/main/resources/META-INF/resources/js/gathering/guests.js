import { byId } from "../../common/dom.js";
import { splitPositions } from "../roster/person-fields.js";
import { unknownPositions } from "../roster/position-check.js";
import { tidy } from "../spelling.js";
import { texts } from "../texts.js";
import { confirmThen, keepEdits, onClick, onSubmit, TaskNotice } from "../view.js";

/** @import { Colla } from "../colla.js" */
/** @import { Attendee, Evening } from "./evening.js" */

/** @param {"name" | "height" | "positions"} name */
const field = (name) => byId(`guest-${name}`, HTMLInputElement);

/**
 * People who join one gathering without being in the roster.
 * @param {Colla} colla
 * @param {Evening} evening
 * @returns {(guest: Attendee) => void} removes one, after asking
 */
export function startGuests(colla, evening) {
  const dialog = byId("guest-dialog", HTMLDialogElement);
  const notice = new TaskNotice("guest-notice");
  const listNotice = new TaskNotice("check-in-notice");
  const search = byId("check-in-search", HTMLInputElement);
  /** The positions that the user has been warned about, and means as written. */
  let warnedAbout = "";

  keepEdits(dialog, () => field("name").value !== search.value || Boolean(field("height").value));
  onClick("guest-cancel", () => dialog.close());
  onSubmit("guest-form", () => notice.attempt(add));
  onClick("add-guest", () => {
    byId("guest-form", HTMLFormElement).reset();
    // Whoever was searched for in vain is probably the guest.
    field("name").value = search.value;
    notice.clear();
    dialog.showModal();
  });

  return ({ person, name }) =>
    confirmThen(texts().removeGuest, texts().removeGuestWarning(name), () =>
      listNotice.attempt(async () => {
        await colla.write(`${evening.route}/guests/${person}`, { method: "DELETE" });
        evening.live?.refresh();
      }),
    );

  async function add() {
    const name = tidy(field("name").value);
    const positions = splitPositions(field("positions").value);
    const [unknown] = (await unknownPositions(positions, Object.keys(colla.positions))).keys();
    if (unknown && warnedAbout !== field("positions").value) {
      warnedAbout = field("positions").value;
      return notice.say("warning", () => `${texts().unknownPosition(unknown)} ${texts().saveAgain}`);
    }
    await colla.write(`${evening.route}/guests`, { json: { name, height: field("height").valueAsNumber, positions } });
    dialog.close();
    // So that the guest is in view, wherever the alphabet puts them.
    search.value = name;
    evening.live?.refresh();
  }
}
