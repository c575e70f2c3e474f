import { Problem } from "../common/api.js";
import { button, byId, element } from "../common/dom.js";
import { onLanguageChange } from "../common/language.js";
import { Notice } from "../common/notice.js";
import { openModal } from "./dialog.js";
import { fold } from "./spelling.js";
import { problemTexts, texts } from "./texts.js";

/** @import { Person } from "./colla.js" */

export { patch, redraw, setText } from "./redraw.js";

const MOST_ROWS = 400;

/** A notice that also runs the work it reports on. */
export class TaskNotice extends Notice {
  #busy = false;
  #region;

  /** @param {string} id */
  constructor(id) {
    super(byId(id, HTMLElement), problemTexts);
    this.#region = byId(id, HTMLElement);
  }

  /**
   * Leaves out the API's own words wherever the page has some.
   * @param {unknown} error
   */
  report(error) {
    const code = error instanceof Problem ? error.code : "";
    if (problemTexts()[code]) this.say("error", () => problemTexts()[code] ?? "");
    else super.report(error);
  }

  /**
   * Does nothing while earlier work is running, so that a double tap acts once.
   * @param {() => Promise<unknown>} work
   */
  async attempt(work) {
    if (this.#busy) return;
    this.#busy = true;
    this.clear();
    try {
      await work();
    } catch (error) {
      this.report(error);
    } finally {
      this.#busy = false;
      if (this.#region.hasChildNodes()) this.#region.scrollIntoView({ block: "nearest" });
    }
  }
}

/** @type {(id: string, listener: () => void) => void} */
export const onClick = (id, listener) => byId(id, HTMLElement).addEventListener("click", listener);

/** @type {(id: string, listener: () => void) => void} */
export const onSubmit = (id, listener) =>
  byId(id, HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    listener();
  });

/** @param {() => boolean} hasUnsavedWork */
export function askBeforeLeaving(hasUnsavedWork) {
  addEventListener("beforeunload", (event) => {
    if (hasUnsavedWork()) event.preventDefault();
  });
}

/**
 * Asks before a form's edits are lost to Escape or a phone's back gesture, which are easily made by accident.
 * @param {HTMLDialogElement} dialog
 * @param {() => boolean} isEdited
 */
export function keepEdits(dialog, isEdited) {
  askBeforeLeaving(() => dialog.open && isEdited());
  dialog.addEventListener("cancel", (event) => {
    if (!isEdited()) return;
    event.preventDefault();
    confirmThen(texts().discardEdits, texts().discardWarning, () => dialog.close());
  });
}

/** @type {(field: HTMLInputElement, notice: Notice) => Promise<void>} */
export async function copyLink(field, notice) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    notice.say("good", () => texts().copied);
  } catch {
    // Browsers offer no clipboard over plain HTTP.
    notice.say("info", () => texts().copyByHand);
  }
}

/**
 * Draws again whenever the source or the language changes.
 * @param {{onChange: (listener: () => void) => void}} source
 * @param {() => void} draw
 */
export function follow(source, draw) {
  source.onChange(draw);
  onLanguageChange(draw);
}

/**
 * Draws the start of a list that may be too long for a phone, and says how much is left out.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => HTMLElement} row
 * @param {"li" | "p"} [noteTag]
 */
export function rows(items, row, noteTag = "li") {
  const drawn = items.slice(0, MOST_ROWS).map(row);
  const rest = items.length - drawn.length;
  return rest ? [...drawn, element(noteTag, { class: "hint" }, texts().andMore(rest))] : drawn;
}

/**
 * Those whose name, positions or number hold what is typed in a search box, whatever the case or accents.
 * @param {Person[]} people
 * @param {HTMLInputElement} search
 */
export function matching(people, search) {
  const wanted = fold(search.value);
  if (!wanted) return people;
  return people.filter(({ name, positions, memberNumber }) =>
    fold(`${name} ${positions} ${memberNumber ?? ""}`).includes(wanted),
  );
}

/** @type {(title: string, detail: string) => HTMLElement} */
export const titled = (title, detail) =>
  element("div", {}, element("strong", {}, title), " ", element("span", { class: "hint" }, detail));

/**
 * Opens a dialog. Any button in it closes it, and so does Escape.
 * @param {string} title
 * @param {...Node} content
 */
export function openDialog(title, ...content) {
  const cancel = button({ class: "button" }, () => dialog.close(), texts().cancel);
  const dialog = openModal(document.body, title, ...content, cancel);
  for (const choice of dialog.querySelectorAll("button")) choice.addEventListener("click", () => dialog.close());
}

/**
 * Asks before something that is hard to undo.
 * @param {string} action
 * @param {Node | string} consequence
 * @param {() => void} onConfirm
 */
export function confirmThen(action, consequence, onConfirm) {
  openDialog(action, element("div", {}, consequence), button({ class: "button primary" }, onConfirm, texts().confirm));
}
