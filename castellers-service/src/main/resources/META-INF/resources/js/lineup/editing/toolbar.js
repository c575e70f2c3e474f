import { button, element } from "../../../common/dom.js";
import { openModal } from "../../dialog.js";
import { update } from "../../redraw.js";
import { namesIn } from "../places.js";
import { texts } from "../texts.js";
import { level, publish, record } from "./edits.js";

/** @import { Lineup } from "../places.js" */
/** @import { Editor } from "./editor.js" */

/** The castell's name, and what can be done to the line-up as a whole. */
export class Toolbar {
  #title = element("h2", { tabindex: -1 });
  #buttons = element("div", { class: "row" });
  #result = element("select");
  node = element("header", { class: "toolbar" }, this.#title, this.#result, this.#buttons);
  #editor;
  #onRepair;

  /**
   * @param {Editor} editor
   * @param {() => void} onRepair
   */
  constructor(editor, onRepair) {
    this.#editor = editor;
    this.#onRepair = onRepair;
    this.#result.addEventListener("change", () => editor.add(record(this.#result.value || null)));
  }

  /**
   * @param {Lineup} lineup
   * @param {boolean} canChange
   */
  draw({ castell, written, slots, published, result }, canChange) {
    const facts = [texts().people(namesIn(slots).length), published ? texts().published : texts().unpublished];
    update(this.#title, written ?? castell, " ", element("small", {}, facts.join(" · ")));

    const results = Object.entries({ "": texts().noResult, ...texts().results });
    update(this.#result, ...results.map(([value, label]) => element("option", { value }, label)));
    this.#result.value = result ?? "";
    this.#result.ariaLabel = texts().result;
    this.#result.hidden = !canChange;

    const togglePublished = () => this.#editor.add(publish(!published));
    const changes = [
      button(
        { class: published ? "button" : "button primary", "data-key": "publish" },
        togglePublished,
        published ? texts().unpublish : texts().publish,
      ),
      button({ class: "button", "data-key": "repair" }, this.#onRepair, texts().repair),
      button({ class: "button", "data-key": "level" }, () => this.#askToLevel(), texts().level),
    ];
    const printing = button({ class: "button", "data-key": "print" }, () => print(), texts().print);
    update(this.#buttons, ...(canChange ? changes : []), printing);
  }

  #askToLevel() {
    const confirm = () => {
      dialog.close();
      this.#editor.add(level());
    };
    const dialog = openModal(
      this.node,
      texts().level,
      element("p", {}, texts().levelWarning),
      element(
        "div",
        { class: "row" },
        button({ class: "button primary" }, confirm, texts().level),
        button({ class: "button" }, () => dialog.close(), texts().cancel),
      ),
    );
  }
}
