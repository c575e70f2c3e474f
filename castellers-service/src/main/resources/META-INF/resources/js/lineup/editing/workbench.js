import { element } from "../../../common/dom.js";
import { update } from "../../redraw.js";
import { Board } from "../drawing/board.js";
import { drawLegend } from "../drawing/legend.js";
import { Findings } from "../findings.js";
import { teamLook } from "../looks.js";
import { shortNames } from "../names.js";
import { namesIn, slotById } from "../places.js";
import { Search } from "../search.js";
import { texts } from "../texts.js";
import { swap } from "./edits.js";
import { PlaceCard } from "./place-card.js";
import { drawProgress } from "./progress.js";
import { offerRepair } from "./repair-offer.js";
import { Toolbar } from "./toolbar.js";

/** @import { Colla } from "../../colla.js" */
/** @import { Attendee } from "../places.js" */
/** @import { Editor } from "./editor.js" */

/** A line-up with its tools. Its parts are built once, so that a redrawing keeps the zoom, the choice and the focus. */
export class Workbench {
  #colla;
  #editor;
  #attendees;
  /** @type {string | undefined} */
  #selected;
  #board = new Board({ onPick: (slotId) => this.#pick(slotId) });
  #search = new Search(
    () => this.#showFound(),
    (slotId) => this.#show(slotId),
  );
  #findings = new Findings(
    (slotId) => this.#show(slotId),
    () => this.#offerRepair(),
  );
  #key = element("div", { class: "key stack tight" });
  #progress = element("div", { class: "progress stack tight", role: "status" });
  #dock = element("div", { class: "dock stack tight" }, this.#progress);
  #toolbar;
  #card;

  /**
   * @param {Colla} colla
   * @param {Editor} editor
   * @param {() => Attendee[]} attendees
   */
  constructor(colla, editor, attendees) {
    this.#colla = colla;
    this.#editor = editor;
    this.#attendees = attendees;
    this.#toolbar = new Toolbar(editor, () => this.#offerRepair());
    this.#card = new PlaceCard({
      attendees,
      heightOf: (person) => colla.people.find(({ id }) => id === person)?.height,
      onEdit: (edit) => {
        this.#deselect();
        editor.add(edit);
      },
      onDropout: () => this.#offerRepair(),
      onClose: () => this.#deselect(),
    });
    this.#dock.append(this.#card.node);
    const { urgent, details } = this.#findings;
    const parts = [
      this.#toolbar.node,
      urgent,
      this.#search.node,
      this.#board.node,
      this.#dock,
      element("div", {}, details, this.#key),
    ];
    this.node = element("div", { class: "workbench stack tight" }, ...parts);
    this.node.addEventListener("keydown", ({ key }) => key === "Escape" && this.#deselect());
  }

  draw() {
    const { lineup, pending, lastSaved } = this.#editor;
    if (!lineup) return;
    const { canChange } = this.#colla.summary;
    this.#toolbar.draw(lineup, canChange);
    this.#findings.draw(lineup, canChange);
    this.#search.draw(lineup);
    const labels = shortNames([...namesIn(lineup.slots), ...this.#attendees().map(({ name }) => name)]);
    const marked = Object.entries({
      selected: [this.#selected],
      found: this.#search.found.map(({ id }) => id),
      saving: pending.flatMap(({ slotIds }) => slotIds ?? []),
      changed: lastSaved?.slotIds ?? [],
    });
    this.#board.draw(lineup, (slot) => {
      const look = teamLook(slot, lineup, labels);
      const marks = marked.filter(([, ids]) => ids.includes(slot.id)).map(([mark]) => mark);
      return { ...look, states: [...(look.states ?? []), ...marks] };
    });
    this.#card.draw(lineup, this.#selected, canChange);
    update(this.#progress, ...drawProgress(this.#editor));
    const hints = [texts().signs, ...(canChange ? [texts().howToEdit] : []), texts().draft];
    update(this.#key, drawLegend(lineup.slots), ...hints.map((hint) => element("p", { class: "hint" }, hint)));
  }

  /** @param {string} slotId */
  #pick(slotId) {
    const { lineup } = this.#editor;
    const [first, second] = [this.#selected, slotId].map((id) => lineup && slotById(lineup, id));
    if (first === second) return this.#deselect();
    if (!first || !second || !(first.person || second.person) || !this.#colla.summary.canChange) {
      return this.#select(slotId);
    }
    this.#selected = undefined;
    this.#editor.add(swap(first, second));
  }

  /** @param {string} slotId */
  #select(slotId) {
    this.#selected = slotId;
    this.#editor.lastSaved = undefined;
    if (this.#board.isTooSmall(slotId)) this.#board.closeIn(slotId);
    this.draw();
    this.#uncover(slotId);
  }

  #deselect() {
    const place = this.#board.nodeOf(this.#selected);
    if (this.#card.node.matches(":focus-within")) place?.focus({ preventScroll: true });
    this.#selected = undefined;
    this.draw();
  }

  /**
   * Goes to a place. If another is chosen already, it stays so, and the next tap swaps the two.
   * @param {string} slotId
   */
  #show(slotId) {
    this.#board.closeIn(slotId);
    this.#board.nodeOf(slotId)?.focus({ preventScroll: true });
    if (this.#selected) this.#uncover(slotId);
    else this.#select(slotId);
  }

  #showFound() {
    this.draw();
    const { found } = this.#search;
    if (found.length === 1) this.#board.closeIn(found[0].id);
    else this.#board.showWhole();
  }

  /**
   * Scrolls the page until a place is clear of the card, and with it as much of its figure as fits, for the next tap.
   * @param {string} slotId
   */
  #uncover(slotId) {
    const place = this.#board.nodeOf(slotId);
    if (!place?.ownerSVGElement) return;
    place.scrollIntoView({ block: "nearest", inline: "nearest" });
    const [own, figure, dock] = [place, place.ownerSVGElement, this.#dock].map((node) => node.getBoundingClientRect());
    if (own.right < dock.left || own.left > dock.right) return;
    scrollBy(0, Math.max(0, own.bottom + own.height - dock.top, Math.min(figure.top, figure.bottom - dock.top)));
  }

  #offerRepair() {
    offerRepair(this.node, this.#colla, this.#editor);
  }
}
