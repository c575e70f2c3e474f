import { Latest } from "../../../common/api.js";
import { button, element } from "../../../common/dom.js";
import { openModal } from "../../dialog.js";
import { update } from "../../redraw.js";
import { placeName, slotById } from "../places.js";
import { texts, wordsFor } from "../texts.js";
import { repair } from "./edits.js";
import { notice } from "./progress.js";

/** @import { Colla } from "../../colla.js" */
/** @import { Where } from "../places.js" */
/** @import { Editor } from "./editor.js" */
/** @typedef {{name: string, from?: Where & {id: string} | null, to?: Where & {id: string} | null}} Move */
/** @typedef {{revision: number, moves: Move[], vacant: number}} Offer */

/**
 * Shows the moves of a repair, and makes them if the user agrees. The offer follows the line-up while it is open.
 * @param {HTMLElement} parent
 * @param {Colla} colla
 * @param {Editor} editor
 */
export function offerRepair(parent, colla, editor) {
  const readings = new Latest();
  /** @type {Offer | undefined} */
  let offer;
  const content = element("div", { class: "stack tight", role: "status" });
  const notArrived = element("input", { type: "checkbox" });
  const choice = element("label", { class: "choice" }, notArrived, texts().replaceNotArrived);
  const apply = button({ class: "button primary" }, accept, texts().applyRepair);
  const cancel = button({ class: "button" }, () => dialog.close(), texts().cancel);
  const dialog = openModal(parent, texts().repair, content, choice, element("div", { class: "row" }, apply, cancel));

  notArrived.addEventListener("change", read);
  editor.addEventListener("change", read);
  dialog.addEventListener("close", () => {
    editor.removeEventListener("change", read);
    readings.abort();
  });
  read();

  async function read() {
    const signal = readings.start();
    choice.hidden = !editor.lineup?.slots.some(({ absence }) => absence === "not-arrived");
    // The last offer stays in view, but cannot be applied until it is known to be current.
    apply.ariaDisabled = "true";
    if (!offer) update(content, notice("busy", texts().repairing));
    if (editor.isUnanswered) update(content, notice("warning", texts().unanswered));
    if (editor.pending.length) return;
    try {
      const query = { replaceNotArrived: String(notArrived.checked) };
      const current = await colla.askInTime(`${editor.paths.lineup}/repair`, { query });
      if (!signal.aborted) show(current);
    } catch (error) {
      if (signal.aborted) return;
      update(content, notice("error", wordsFor(error)(), button({ class: "button" }, read, texts().tryAgain)));
    }
  }

  /** @param {Offer} current */
  function show(current) {
    const { moves, vacant, revision } = (offer = current);
    if (revision > (editor.lineup?.revision ?? 0)) editor.saved.read();
    else apply.ariaDisabled = String(!moves.length);
    update(
      content,
      element("h3", {}, moves.length ? texts().moves(moves.length) : texts().nothingToRepair),
      element("ol", { class: "list moves", tabindex: moves.length ? 0 : null }, ...moves.map(describe)),
      vacant > 0 && notice("warning", texts().stillEmpty(vacant)),
    );
  }

  /** @param {Move} move */
  function describe({ name, from, to }) {
    const named = (/** @type {Where & {id: string}} */ where) =>
      placeName((editor.lineup && slotById(editor.lineup, where.id)) ?? where);
    const way = `${from ? named(from) : texts().noPlace} → ${to ? named(to) : texts().leaves}`;
    return element("li", {}, element("strong", {}, name), " ", element("span", { class: "hint" }, way));
  }

  function accept() {
    if (!offer || apply.ariaDisabled === "true") return;
    const slotIds = offer.moves.flatMap(({ from, to }) => [from, to].flatMap((where) => where?.id ?? []));
    dialog.close();
    editor.add(repair(offer.revision, notArrived.checked, slotIds));
  }
}
