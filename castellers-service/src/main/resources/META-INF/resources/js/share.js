import { button, byId, element, svgElement } from "../common/dom.js";
import { texts } from "./texts.js";
import { confirmThen, copyLink, onClick, redraw, TaskNotice } from "./view.js";

/** @import { Colla } from "./colla.js" */

/**
 * A link that opens one small part of a colla.
 * @typedef {object} LimitedLink
 * @property {string} title
 * @property {string} hint what it opens
 * @property {string} page
 * @property {Record<string, string>} [fields] for the fragment, besides the colla and the token
 * @property {() => Promise<string>} route where its token is made and revoked
 */

/** The blank border that a scanner needs, in squares. */
const QUIET_ZONE = 4;

/**
 * @param {Colla} colla
 * @returns {(link: LimitedLink) => void} opens the dialog that makes, shows and revokes a link
 */
export function startSharing(colla) {
  const dialog = byId("share", HTMLDialogElement);
  const field = byId("share-link", HTMLInputElement);
  const notice = new TaskNotice("share-notice");
  onClick("share-close", () => dialog.close());
  onClick("share-copy", () => copyLink(field, notice));

  return (link) => {
    /** @type {(label: string, style: string, warning: string, work: (link: LimitedLink) => Promise<void>) => Node} */
    const action = (label, style, warning, work) =>
      button({ class: style }, () => confirmThen(label, warning, () => notice.attempt(() => work(link))), label);
    redraw("share-title", [link.title]);
    redraw("share-hint", [link.hint]);
    redraw("share-actions", [
      action(texts().makeLink, "button primary", texts().makeLinkWarning, make),
      action(texts().revokeLink, "button danger", texts().revokeWarning, revoke),
    ]);
    show("");
    notice.clear();
    dialog.showModal();
  };

  /** @param {LimitedLink} link */
  async function make({ title, page, fields, route }) {
    show("");
    notice.say("info", () => texts().working);
    const { token } = await colla.write(await route(), {});
    // By now the dialog may be about someone else.
    if (byId("share-title", HTMLElement).textContent !== title) return notice.clear();
    const fragment = new URLSearchParams({ colla: colla.keys.id, ...fields, token });
    const address = new URL(`${page}#${fragment}`, location.href).href;
    show(address);
    const { rows } = await colla.ask("/qr-code", { method: "POST", json: { text: address } });
    if (field.value === address) redraw("share-code", [qrCode(rows)]);
    notice.clear();
  }

  /** @param {LimitedLink} link */
  async function revoke({ route }) {
    await colla.write(await route(), { method: "DELETE" });
    show("");
    notice.say("good", () => texts().revoked);
  }

  /** @param {string} address */
  function show(address) {
    field.value = address;
    byId("share-open", HTMLAnchorElement).href = address;
    redraw("share-code", []);
    byId("share-result", HTMLElement).hidden = !address;
  }
}

/** @param {string[]} rows in which 1 is a dark square */
function qrCode(rows) {
  const side = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) => [...row].map((bit, x) => (bit === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  const drawing = svgElement("svg", { viewBox }, svgElement("path", { d: squares.join("") }));
  return element("div", { class: "qr-code", role: "img", "aria-label": texts().qrCode }, drawing);
}
