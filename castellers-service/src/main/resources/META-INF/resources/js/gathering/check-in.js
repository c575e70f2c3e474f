import { button, byId, element } from "../../common/dom.js";
import { fold } from "../spelling.js";
import { texts } from "../texts.js";
import { confirmThen, follow, onClick, patch, rows, setText } from "../view.js";
import { ANSWERS } from "./marks.js";

/** @import { Colla } from "../colla.js" */
/** @import { Attendee, Evening } from "./evening.js" */
/** @import { Answer } from "./marks.js" */

/** @satisfies {Record<string, (attendee: Attendee) => boolean>} */
const FILTERS = {
  everyone: () => true,
  expected: ({ answer, present, droppedOut }) => answer === "yes" && !present && !droppedOut,
  here: ({ present }) => present,
  unanswered: ({ answer, present }) => !answer && !present,
};
/** @typedef {keyof typeof FILTERS} Filter */

/**
 * The names to tap as people arrive, with what each of them said.
 * @param {Colla} colla
 * @param {Evening} evening
 * @param {(guest: Attendee) => void} removeGuest
 */
export function startCheckIn(colla, evening, removeGuest) {
  const search = byId("check-in-search", HTMLInputElement);
  /** @type {Filter} */
  let filter = "everyone";
  /** Whoever was in the filter stays until it is chosen again, so that the list never moves under a finger. */
  const listed = new Set();
  let gatheringId = "";

  follow(evening, draw);
  search.addEventListener("input", draw);
  search.addEventListener("keydown", ({ key }) => {
    const found = shown(evening.attendees);
    if (key !== "Enter" || !search.value || found.length !== 1 || !colla.summary.canChange) return;
    search.select();
    evening.marks.set([found[0].person], { present: true });
  });
  onClick("check-in-expected", () => {
    const people = evening.attendees.filter(FILTERS.expected).map(({ person }) => person);
    const checkIn = () => evening.marks.set(people, { present: true });
    confirmThen(texts().checkInExpected(people.length), texts().checkInWarning, checkIn);
  });

  /** @param {Filter} chosen */
  function choose(chosen) {
    filter = chosen;
    listed.clear();
    search.value = "";
  }

  /**
   * A search looks through everyone, for each of its words.
   * @param {Attendee[]} attendees
   */
  function shown(attendees) {
    for (const { person } of attendees.filter(FILTERS[filter])) listed.add(person);
    const words = fold(search.value).split(" ").filter(Boolean);
    return attendees.filter(({ person, name }) =>
      words.length ? words.every((word) => fold(name).includes(word)) : listed.has(person),
    );
  }

  function draw() {
    if (gatheringId !== evening.id) choose("everyone");
    gatheringId = evening.id;
    const { attendees } = evening;
    const count = (/** @type {Filter} */ name) => attendees.filter(FILTERS[name]).length;
    const said = (/** @type {Answer} */ said) => attendees.filter(({ answer }) => answer === said).length;
    const found = shown(attendees);
    search.placeholder = texts().findName;
    const names = /** @type {Filter[]} */ (Object.keys(FILTERS));
    patch(
      "check-in-filters",
      names.map((name) => filterButton(name, count(name))),
    );
    setText("answer-counts", texts().answerCounts(said("yes"), said("maybe"), said("no")));
    setText("check-in-expected", texts().checkInExpected(count("expected")));
    byId("check-in-expected", HTMLElement).hidden = !count("expected") || Boolean(search.value);
    patch("roll", rows(found, row));
    setText("roll-empty", found.length ? "" : attendees.length ? texts().nobodyFound : texts().nobodyYet);
  }

  /** @type {(name: Filter, count: number) => HTMLElement} */
  function filterButton(name, count) {
    const select = () => {
      choose(name);
      draw();
    };
    const attributes = { "data-key": name, "aria-pressed": name === filter };
    return button(attributes, select, element("strong", {}, String(count)), " ", texts().filters[name]);
  }

  /** @param {Attendee} attendee */
  function row(attendee) {
    const { person, name, answer, present, droppedOut, injured, guest } = attendee;
    const disabled = colla.summary.canChange ? null : "";
    const absence = injured ? texts().injured : droppedOut && answer !== "no" && texts().droppedOut;
    const tags = [guest && texts().guest, absence].flatMap((tag) => (tag ? [" ", element("small", {}, tag)] : []));
    const toggle = button(
      { class: "attendee", role: "checkbox", "aria-checked": present, "data-key": `${person}/present`, disabled },
      () => evening.marks.set([person], { present: !present }),
      element("span", {}, name, ...tags),
    );
    const removal = { class: "icon changes", "aria-label": `${texts().removeGuest}: ${name}` };
    const remove = guest ? button(removal, () => removeGuest(attendee), "×") : "";
    return element("li", { "data-key": person }, toggle, remove, answerField(attendee, disabled));
  }

  /** @type {(attendee: Attendee, disabled: string | null) => HTMLElement} */
  function answerField({ person, name, answer }, disabled) {
    const options = ANSWERS.map((value) =>
      element("option", { value, selected: value === answer ? "" : null }, texts().answers[value]),
    );
    const field = element(
      "select",
      {
        class: `answer ${answer ?? ""}`,
        "data-key": `${person}/answer`,
        "aria-label": texts().answerOf(name),
        disabled,
      },
      answer ? "" : element("option", {}, "–"),
      ...options,
    );
    field.addEventListener("change", () =>
      evening.marks.set([person], { answer: /** @type {Answer} */ (field.value) }),
    );
    return field;
  }
}
