import { byId } from "../../common/dom.js";
import { localDateTime } from "../dates.js";
import { isProblem } from "../retry.js";
import { texts } from "../texts.js";
import { confirmThen, keepEdits, onClick, onSubmit, redraw, TaskNotice } from "../view.js";
import { titleOf } from "./naming.js";

/** @import { Colla } from "../colla.js" */
/** @import { Gathering } from "./evening.js" */
/** @typedef {(gathering: Gathering | null, onSaved: () => void) => void} EditGathering opens the form, blank for null */
/** @typedef {Omit<Gathering, "id">} Details */

const USUAL_HOUR = 20;

/** @param {"starts" | "name" | "place"} name */
const field = (name) => byId(`gathering-${name}`, HTMLInputElement);
const kindField = () => byId("gathering-kind", HTMLSelectElement);

/**
 * Plans, changes and deletes a gathering.
 * @param {Colla} colla
 * @returns {EditGathering}
 */
export function startGatheringForm(colla) {
  const dialog = byId("gathering-dialog", HTMLDialogElement);
  const notice = new TaskNotice("gathering-form-notice");
  /** @type {Gathering | null} */
  let original = null;
  let opened = readFields();
  let onSaved = () => {};

  keepEdits(dialog, () => Object.keys(edits()).length > 0);
  onSubmit("gathering-form", () => notice.attempt(save));
  onClick("gathering-cancel", () => dialog.close());
  onClick("gathering-delete", () =>
    confirmThen(texts().deleteGathering, texts().deleteGatheringWarning, () => notice.attempt(remove)),
  );

  return (gathering, afterSaving) => {
    original = gathering;
    onSaved = afterSaving;
    kindField().value = gathering?.kind ?? "rehearsal";
    field("starts").value = localDateTime(gathering ? new Date(gathering.startsAt) : tomorrowEvening());
    field("name").value = gathering?.title ?? "";
    field("place").value = gathering?.place ?? "";
    opened = readFields();
    redraw("gathering-form-title", [gathering ? titleOf(gathering) : texts().planGathering]);
    byId("gathering-delete", HTMLElement).hidden = !gathering;
    notice.clear();
    dialog.showModal();
  };

  function edits() {
    const typed = Object.entries(readFields());
    return Object.fromEntries(typed.filter(([name, value]) => opened[/** @type {keyof Details} */ (name)] !== value));
  }

  /** Only the fields that were edited here replace what another device may have saved meanwhile. */
  async function save() {
    const route = original ? `/gatherings/${original.id}` : "/gatherings";
    const { kind, startsAt, title, place } = original
      ? { ...(await colla.askInTime(route)), ...edits() }
      : readFields();
    const json = { kind, startsAt, title: title ?? undefined, place: place ?? undefined };
    await colla.write(route, { method: original ? "PUT" : "POST", json });
    dialog.close();
    onSaved();
  }

  async function remove() {
    await colla.write(`/gatherings/${original?.id}`, { method: "DELETE" }).catch((error) => {
      if (!isProblem(error, "gathering-not-found")) throw error;
    });
    dialog.close();
    history.back();
  }
}

/** @returns {Details} */
function readFields() {
  return {
    kind: kindField().value === "performance" ? "performance" : "rehearsal",
    startsAt: new Date(field("starts").value).toJSON(),
    title: field("name").value.trim() || null,
    place: field("place").value.trim() || null,
  };
}

function tomorrowEvening() {
  const today = new Date();
  return new Date(today.getFullYear(), today.getMonth(), today.getDate() + 1, USUAL_HOUR);
}
