import { element } from "../../common/dom.js";
import { texts } from "../texts.js";

/**
 * @typedef {object} Layout how a file was read
 * @property {"text" | "csv" | "xlsx" | "ods" | null} format
 * @property {string | null} encoding
 * @property {string | null} delimiter
 * @property {string[]} sheets
 * @property {string | null} sheet
 * @property {number | null} headerLine
 * @property {{header: string, role: string}[]} columns
 */

const ENCODINGS = ["UTF-8", "windows-1252", "UTF-16LE", "UTF-16BE", "x-MacRoman"];

/**
 * The controls that override how a file is read. Each shows the value that was used, whether guessed or chosen.
 * @param {Layout} layout
 * @param {Record<string, string>} chosen
 * @param {(name: string, value: string) => void} onChoose
 */
export function overrideFields(layout, chosen, onChoose) {
  const fields = [];

  /** @type {(name: string, label: string, control: HTMLInputElement | HTMLSelectElement) => HTMLElement} */
  const override = (name, label, control) => field(name, label, control, (value) => onChoose(name, value));

  if (layout.sheets.length) {
    fields.push(override("sheet", texts().sheet, select(layout.sheets.map(unlabelled), layout.sheet)));
  } else {
    const encoding = chosen.encoding ?? layout.encoding;
    const encodings = [...new Set([...ENCODINGS, encoding ?? "UTF-8"])].map(unlabelled);
    const delimiter = chosen.delimiter ?? layout.delimiter ?? "none";
    fields.push(
      override("encoding", texts().encoding, select(encodings, encoding)),
      override("delimiter", texts().delimiter, select(Object.entries(texts().delimiters), delimiter)),
    );
  }
  if (layout.format && layout.format !== "text") {
    const line = element("input", { type: "number", min: 0, value: chosen.header ?? layout.headerLine ?? 0 });
    fields.push(override("header", texts().headerLine, line));
  }

  const roles = layout.columns.map(({ role }) => role);
  const columns = layout.columns.map(({ header, role }, index) =>
    field(`column-${index}`, texts().column(index + 1, header), select(Object.entries(texts().roles), role), (value) =>
      onChoose("columns", roles.with(index, value).join()),
    ),
  );
  return [...fields, ...columns];
}

/**
 * @param {string} key
 * @param {string} label
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {(value: string) => void} onChange
 */
function field(key, label, control, onChange) {
  control.dataset.key = key;
  control.addEventListener("change", () => onChange(control.value || "0"));
  return element("label", { class: "field" }, element("span", {}, label), control);
}

/**
 * @param {string[][]} options each a value and its label
 * @param {string | null} current
 */
function select(options, current) {
  return element("select", {}, ...options.map(([value, label]) => new Option(label, value, false, value === current)));
}

/** @param {string} value */
function unlabelled(value) {
  return [value, value];
}
