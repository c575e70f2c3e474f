// Everything is in the fragment, which a browser never sends to a server.

export const PRACTICE_ADDRESS = "#practice";

export function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  return { practice: location.hash === PRACTICE_ADDRESS, id: fields.get("game"), invite: fields.get("invite") };
}

/** @param {string} id */
export function gameAddress(id) {
  return `#${new URLSearchParams({ game: id })}`;
}

/** @type {(id: string, invite: string) => string} */
export const inviteLink = (id, invite) => new URL(`#${new URLSearchParams({ game: id, invite })}`, location.href).href;
