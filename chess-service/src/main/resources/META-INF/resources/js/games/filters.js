import { byId } from "../../common/dom.js";
import { language } from "../../common/language.js";
import { texts } from "../texts.js";

/** @import { Finding } from "./report.js" */

/** @typedef {{valuesOf: (finding: Finding) => string[], label: (value: string) => string}} Facet */

/** @type {Record<string, Facet>} */
const FACETS = {
  player: { valuesOf: ({ player }) => (player ? [player] : []), label: (name) => name },
  theme: { valuesOf: ({ themes }) => themes, label: (theme) => texts().themes[theme] ?? theme },
  length: { valuesOf: (finding) => [String(finding.in)], label: (moves) => texts().mateIn(Number(moves)) },
};

/** Narrows the puzzles by player, theme and length. Each menu offers what there is, and says how many. */
export class Filters {
  /** @type {Record<string, string | undefined>} by facet */
  wanted = {};

  /** @param {() => void} onChange */
  constructor(onChange) {
    for (const name of Object.keys(FACETS)) {
      menuOf(name).addEventListener("change", () => {
        this.wanted[name] = menuOf(name).value;
        onChange();
      });
    }
  }

  /**
   * @param {Finding[]} findings
   * @param {string} [except] a facet to disregard
   */
  apply(findings, except) {
    const active = Object.entries(FACETS).filter(([name]) => name !== except && this.wanted[name]);
    return findings.filter((finding) =>
      active.every(([name, { valuesOf }]) => valuesOf(finding).includes(this.wanted[name] ?? "")),
    );
  }

  /** @param {Finding[]} findings */
  draw(findings) {
    const { compare } = new Intl.Collator(language());
    for (const [name, { valuesOf, label }] of Object.entries(FACETS)) {
      const wanted = this.wanted[name] ?? "";
      const counts = new Map(wanted ? [[wanted, 0]] : []);
      for (const value of this.apply(findings, name).flatMap(valuesOf)) counts.set(value, (counts.get(value) ?? 0) + 1);
      const options = [...counts].map(([value, count]) => new Option(`${label(value)} (${count})`, value));
      options.sort((one, other) => compare(one.text, other.text));
      menuOf(name).replaceChildren(new Option(texts().all, ""), ...options);
      menuOf(name).value = wanted;
    }
  }
}

/** @param {string} facet */
function menuOf(facet) {
  return byId(`filter-${facet}`, HTMLSelectElement);
}
