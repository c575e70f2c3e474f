/**
 * A colla's link keeps its secrets in the fragment, which browsers never send.
 * @typedef {{id: string, token: string, readToken?: string}} Keys
 */

/**
 * @param {string} link
 * @returns {Keys | undefined}
 */
export function keysIn(link) {
  const fields = new URLSearchParams(link.trim().split("#")[1]);
  const id = fields.get("colla") ?? "";
  const token = fields.get("token") ?? "";
  const wellFormed = /^[\w-]+$/.test(id) && /^[!-~]+$/.test(token);
  return wellFormed ? { id, token, readToken: fields.get("read") ?? undefined } : undefined;
}

/** @param {Keys} keys */
export function linkTo({ id, token, readToken }) {
  const fields = new URLSearchParams({ colla: id, token, ...(readToken && { read: readToken }) });
  return new URL(`#${fields}`, location.href).href;
}
