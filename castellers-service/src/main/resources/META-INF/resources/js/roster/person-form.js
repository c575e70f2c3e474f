import { Problem } from "../../common/api.js";
import { button, byId, element } from "../../common/dom.js";
import { confirmErasure } from "../files/erasure.js";
import { isProblem } from "../retry.js";
import { fold } from "../spelling.js";
import { texts } from "../texts.js";
import { confirmThen, keepEdits, onClick, onSubmit, TaskNotice, redraw, titled } from "../view.js";
import { drawMatch, lookUp } from "./lookup.js";
import { BLANK, field, fillFields, readFields } from "./person-fields.js";
import { describe, isSame, withAdditions, withEdits } from "./person.js";
import { unknownPositions } from "./position-check.js";

/** @import { Colla, Details, Person } from "../colla.js" */
/** @import { Match } from "./lookup.js" */

const MOST_ATTEMPTS = 5;

/** @type {(person: Person) => string} */
const routeTo = ({ name }) => `/people/${encodeURIComponent(name)}`;

/** @type {(person: Details) => HTMLElement} */
const card = (person) => titled(person.name, describe(person));

/**
 * @param {Colla} colla
 * @returns {(person: Person | null) => void} opens the form on a person, or blank to add one
 */
export function startPersonForm(colla) {
  const dialog = byId("person", HTMLDialogElement);
  const notice = new TaskNotice("person-notice");
  const listNotice = new TaskNotice("people-notice");
  /**
   * Who is being edited, as the user last saw them.
   * @type {Person | null}
   */
  let original = null;
  /** The user has been asked about these, and means them as written. */
  let confirmed = { name: "", positions: /** @type {string[]} */ ([]) };
  /**
   * Those who left with the typed name, as of a version, and which of them the user means: null is someone new.
   * @type {{name: string, version: number, leavers: Match[], meant?: string | null} | null}
   */
  let comeback = null;
  /**
   * Who is about to be erased, kept for a repeat after a lost answer, when a search no longer finds them.
   * @type {Match | undefined}
   */
  let erasing;

  keepEdits(dialog, () => !isSame(readFields(), original ?? BLANK));
  onSubmit("person-form", () => change(save));
  onClick("person-cancel", () => dialog.close());
  onClick("person-remove", () =>
    confirmThen(texts().remove, texts().removeWarning(original?.name ?? ""), () => change(remove)),
  );
  onClick("person-erase", () => change(askAboutErasure));

  return (person) => {
    show(person, person ?? BLANK);
    confirmed = { name: "", positions: [] };
    comeback = null;
    erasing = undefined;
    redraw("person-question", []);
    notice.clear();
    dialog.showModal();
  };

  /** @type {(person: Person | null, details: Details) => void} */
  function show(person, details) {
    original = person;
    fillFields(details);
    redraw("person-title", [person?.name ?? texts().addPerson]);
    byId("person-removal", HTMLElement).hidden = !person;
  }

  /**
   * Tries a change again whenever the roster turns out to have moved on.
   * @param {() => Promise<(() => string) | void>} step gives what to announce, or nothing if it asked the user
   */
  function change(step) {
    return notice.attempt(async () => {
      redraw("person-question", []);
      for (let attempt = 1; ; attempt++) {
        try {
          const announcement = await step();
          if (announcement) await finish(announcement);
          return;
        } catch (error) {
          if (!isProblem(error, "stale-version") || attempt === MOST_ATTEMPTS) throw error;
          await colla.refresh();
        }
      }
    });
  }

  /** @param {() => string} announcement */
  async function finish(announcement) {
    // Closing first gives the focus back to the list before it is drawn again.
    dialog.close();
    listNotice.say("good", announcement);
    await colla.refresh().catch((error) => listNotice.report(error));
  }

  function current() {
    return colla.people.find(({ id }) => id === original?.id);
  }

  async function save() {
    const typed = readFields();
    const saved = () => texts().saved(typed.name);
    if (await askAboutPositions(typed)) return;
    const now = current();
    if (original && now && !isSame(now, original) && isSame(now, typed)) return saved;
    if (askAboutClash(texts().clashOnSave) || askAboutNamesake(typed)) return;
    if (!now && (await askAboutLeavers(typed))) return;
    const json = { ...typed, height: typed.height ?? undefined, memberNumber: typed.memberNumber ?? "" };
    const meant = comeback?.meant;
    const who = meant === null ? { isNew: true } : { returning: meant };
    const ifVersion = colla.version;
    await (now
      ? colla.write(routeTo(now), { method: "PUT", json, ifVersion })
      : colla.write("/people", { json: { ...json, ...who }, ifVersion }));
    return saved;
  }

  async function remove() {
    const now = current();
    const name = original?.name ?? "";
    if (now && askAboutClash(texts().clashOnRemove)) return;
    if (now) await colla.write(routeTo(now), { method: "DELETE", ifVersion: colla.version });
    return () => texts().removedPerson(name);
  }

  async function askAboutErasure() {
    const { id, name } = original ?? { name: "" };
    erasing = (await lookUp(colla, name)).find((match) => match.id === id) ?? erasing;
    if (!erasing) throw new Problem("person-gone");
    confirmErasure(erasing, () =>
      change(async () => {
        await colla.write("/erasures", { json: { name, person: id } });
        return () => texts().erased;
      }),
    );
  }

  /** @param {string} advice */
  function askAboutClash(advice) {
    const now = current();
    if (!original || (now && isSame(now, original))) return false;
    const { name } = original;
    show(now ?? null, now ? withEdits(now, original, readFields()) : readFields());
    return now ? ask([texts().changedElsewhere(name), card(now), advice]) : ask([texts().removedElsewhere(name)]);
  }

  /**
   * The service would merge a new person into one with the same name.
   * @param {Details} typed
   */
  function askAboutNamesake(typed) {
    if (original) return false;
    const exact = colla.people.find(({ name }) => name === typed.name);
    const known = exact ?? colla.people.find(({ name }) => fold(name) === fold(typed.name));
    if (!known || (!exact && confirmed.name === typed.name)) return false;
    return ask([texts().namesake, card(known)], {
      [texts().anotherPerson]: () => {
        confirmed.name = typed.name;
        if (!exact) return change(save);
        ask([texts().tellApart(known.name)]);
        field("name").focus();
      },
      [texts().samePerson]: () => {
        show(known, withAdditions(known, readFields()));
        ask([texts().nowEditing, card(known)]);
      },
    });
  }

  /**
   * Whoever comes back gets their history and their link again, which a namesake must not.
   * @param {Details} typed
   */
  async function askAboutLeavers({ name }) {
    const { version } = colla;
    if (comeback?.name !== name || comeback.version !== version) {
      const leavers = (await lookUp(colla, name)).filter(({ status }) => status === "former");
      const earlier = comeback?.name === name ? comeback.meant : undefined;
      const stillHolds = earlier === null || leavers.some(({ id }) => id === earlier);
      comeback = { name, version, leavers, meant: stillHolds ? earlier : undefined };
    }
    const asked = comeback;
    if (!asked.leavers.length || asked.meant !== undefined) return false;
    /** @type {(meant: string | null) => () => void} */
    const saveAs = (meant) => () => {
      asked.meant = meant;
      change(save);
    };
    const entries = asked.leavers.map((leaver) =>
      element(
        "div",
        { class: "row" },
        drawMatch(leaver),
        button({ class: "button" }, saveAs(leaver.id), texts().samePerson),
      ),
    );
    return ask([texts().leaverNamesake, ...entries], { [texts().someoneNew]: saveAs(null) });
  }

  /** @param {Details} typed */
  async function askAboutPositions({ positions }) {
    const accepted = [...confirmed.positions, ...(original?.positions ?? [])];
    const unchecked = positions.filter((position) => !accepted.includes(position));
    const [unknown] = await unknownPositions(unchecked, Object.keys(colla.positions));
    if (!unknown) return false;
    const [written, meant] = unknown;
    /** @type {(instead: string[]) => () => void} */
    const saveWith = (instead) => () => {
      const typed = readFields();
      confirmed.positions.push(...instead);
      fillFields({ ...typed, positions: typed.positions.flatMap((one) => (one === written ? instead : one)) });
      change(save);
    };
    return ask([texts().unknownPosition(written)], {
      ...(meant && { [texts().saveAs(meant.join(", "))]: saveWith(meant) }),
      [texts().saveAsWritten]: saveWith([written]),
    });
  }

  /**
   * Asks inside the form, so that what was typed stays in view and can be changed.
   * @param {(Node | string)[]} lines
   * @param {Record<string, () => void>} [answers] by their labels
   */
  function ask(lines, answers = {}) {
    const buttons = Object.entries(answers).map(([label, answer]) => button({ class: "button" }, answer, label));
    const question = element(
      "div",
      { class: "notice warning stack tight", tabindex: -1 },
      ...lines.map((line) => element("div", {}, line)),
      buttons.length ? element("div", { class: "row" }, ...buttons) : "",
    );
    redraw("person-question", [question]);
    question.focus();
    byId("person-actions", HTMLElement).scrollIntoView({ block: "nearest" });
    return true;
  }
}
