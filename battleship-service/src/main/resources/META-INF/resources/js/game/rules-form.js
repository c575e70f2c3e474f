import { byId } from "../../common/dom.js";
import { onLanguageChange } from "../../common/language.js";
import { texts } from "../texts.js";
import { describeRules } from "./wording.js";

/** @import { Rules } from "../service.js" */

/** @type {Record<string, Rules>} */
const PRESETS = {
  classic: { size: 10, fleet: [5, 4, 3, 3, 2], touching: true, shootAgainOnHit: false },
  russian: { size: 10, fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], touching: false, shootAgainOnHit: true },
  small: { size: 5, fleet: [3, 2, 2], touching: true, shootAgainOnHit: false },
};
const MAX_SIZE = 26;
const MAX_SHIPS = 20;
const MAX_SECONDS = 30 * 24 * 3600;

const presets = [...byId("presets", HTMLElement).querySelectorAll("input")];
const custom = byId("custom", HTMLDetailsElement);
const size = byId("size", HTMLInputElement);
const lengths = byId("lengths", HTMLInputElement);
const turnSeconds = byId("turn-seconds", HTMLInputElement);
const placementSeconds = byId("placement-seconds", HTMLInputElement);
const touching = byId("touching", HTMLInputElement);
const shootAgain = byId("shoot-again", HTMLInputElement);
const hints = byId("hints", HTMLInputElement);

/** The fields are the rules. A preset only fills them in, and is selected for as long as they match it. */
export function startRulesForm() {
  for (const preset of presets) preset.addEventListener("change", () => fillIn(PRESETS[preset.value]));
  custom.addEventListener("input", summarise);
  onLanguageChange(summarise);
  fillIn(PRESETS.classic);
}

/** @returns {Rules} */
export function chosenRules() {
  /** @type {(field: HTMLInputElement) => number | undefined} */
  const seconds = (field) => (field.value.trim() ? wholeNumber(field.value) : undefined);
  const typedLengths = lengths.value.split(/[\s,;]+/).filter(Boolean);
  return {
    size: wholeNumber(size.value),
    fleet: typedLengths.map(wholeNumber).sort((a, b) => b - a),
    touching: touching.checked,
    shootAgainOnHit: shootAgain.checked,
    turnSeconds: seconds(turnSeconds),
    placementSeconds: seconds(placementSeconds),
    hints: hints.checked || undefined,
  };
}

/** Takes the player to the first field that is wrong, and returns what to say about it. */
export function pointAtMistake() {
  const mistake = firstMistake();
  if (!mistake) return null;
  custom.open = true;
  mistake.field.ariaInvalid = "true";
  mistake.field.focus();
  return mistake.text;
}

/** @returns {{field: HTMLInputElement, text: () => string} | undefined} */
function firstMistake() {
  const rules = chosenRules();
  /** @type {(number: number | null | undefined, most: number) => boolean} */
  const upTo = (number, most) => (number ?? 1) >= 1 && (number ?? 1) <= most;
  const badSeconds = () => texts().badSeconds(MAX_SECONDS);
  return [
    { field: size, right: upTo(rules.size, MAX_SIZE), text: () => texts().badSize(MAX_SIZE) },
    { field: lengths, right: upTo(rules.fleet.length, MAX_SHIPS), text: () => texts().badShipCount(MAX_SHIPS) },
    {
      field: lengths,
      right: rules.fleet.every((length) => upTo(length, rules.size)),
      text: () => texts().badLengths(rules.size),
    },
    { field: turnSeconds, right: upTo(rules.turnSeconds, MAX_SECONDS), text: badSeconds },
    { field: placementSeconds, right: upTo(rules.placementSeconds, MAX_SECONDS), text: badSeconds },
  ].find(({ right }) => !right);
}

/** @param {string} typed anything but digits gives NaN */
function wholeNumber(typed) {
  return /^\d+$/.test(typed.trim()) ? Number(typed) : NaN;
}

/** @param {Rules} rules */
function fillIn(rules) {
  size.value = String(rules.size);
  lengths.value = rules.fleet.join(" ");
  touching.checked = rules.touching;
  shootAgain.checked = rules.shootAgainOnHit;
  summarise();
}

/** The fields may be folded away, so the rules that they add up to stand beside the buttons. */
function summarise() {
  const rules = chosenRules();
  for (const field of custom.querySelectorAll("input")) field.ariaInvalid = null;
  for (const preset of presets) {
    preset.checked = JSON.stringify({ ...rules, ...PRESETS[preset.value] }) === JSON.stringify(rules);
  }
  byId("chosen-rules", HTMLElement).textContent = firstMistake() ? "" : describeRules(rules).join(" · ");
}
