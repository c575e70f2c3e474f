import { byId } from "../../common/dom.js";
import { texts } from "../texts.js";
import { confirmThen, onClick, onSubmit, TaskNotice, redraw } from "../view.js";

/** @import { Call } from "../../common/api.js" */
/** @import { Colla, Person } from "../colla.js" */

/**
 * @param {Colla} colla
 * @returns {(person: Person | null) => void} opens the form on a person, or blank to add one
 */
export function startPersonForm(colla) {
  const dialog = byId("person", HTMLDialogElement);
  const [name, positions, height] = ["name", "positions", "height"].map((field) =>
    byId(`person-${field}`, HTMLInputElement),
  );
  const notice = new TaskNotice("person-notice");
  const listNotice = new TaskNotice("people-notice");
  let editedName = "";
  const editedRoute = () => `/people/${encodeURIComponent(editedName)}`;

  onSubmit("person-form", () => {
    const json = {
      name: name.value,
      positions: positions.value.split(/[,;/+]/).filter((position) => position.trim()),
      height: height.value ? height.valueAsNumber : undefined,
    };
    if (editedName) change(editedRoute(), { method: "PUT", json });
    else change("/people", { method: "POST", json });
  });
  onClick("person-cancel", () => dialog.close());
  onClick("person-remove", () => change(editedRoute(), { method: "DELETE" }));
  onClick("person-erase", () =>
    confirmThen(texts().erase, texts().eraseWarning(editedName), () =>
      change("/erasures", { method: "POST", json: { name: editedName } }),
    ),
  );

  /** @type {(route: string, call: Call) => Promise<void>} */
  const change = (route, call) =>
    notice.attempt(async () => {
      await colla.ask(route, call);
      // Closing first gives the focus back to the list before it is drawn again.
      dialog.close();
      await listNotice.attempt(() => colla.refresh());
    });

  return (person) => {
    editedName = person?.name ?? "";
    name.value = editedName;
    positions.value = person?.positions.join(", ") ?? "";
    height.value = String(person?.height ?? "");
    redraw("person-title", [editedName || texts().addPerson]);
    byId("person-removal", HTMLElement).hidden = !person;
    notice.clear();
    dialog.showModal();
  };
}
