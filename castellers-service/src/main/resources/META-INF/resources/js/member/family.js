import { redraw } from "../../common/redraw.js";
import { keysIn } from "../address.js";
import { Colla } from "../colla.js";
import { store } from "../storage.js";
import { Member } from "./member.js";

/** @import { Agenda, ComingGathering } from "api/castellers" */
/** @import { Keys } from "../address.js" */
/** @typedef {{member: Member, agenda: Agenda, gathering: ComingGathering}} Invitation one member's view of a gathering */

const PREFIX = "member-link.";
/** A browser has six connections to a site, and reads and answers need some. Any further link is polled. */
const MOST_STREAMS = 3;

/** The members whose links have been opened on this device, of any colla. */
export class Family {
  /** @type {Member[]} */
  members = [];
  /** The link in the address, until it has opened someone's page and is remembered. */
  #newLink = keysIn(location.href);

  constructor() {
    // One that is remembered is not new, or this tab would bring it back after another has forgotten it.
    if (store.entries(PREFIX).some(([, { token }]) => token === this.#newLink?.token)) this.#newLink = undefined;
    store.onChangeInOtherTab(PREFIX, () => this.#follow());
    this.#follow();
  }

  /** Those whose page can be shown, by name. */
  get known() {
    return this.members
      .flatMap((member) => (member.agenda ? [{ member, agenda: member.agenda }] : []))
      .sort((one, other) => one.agenda.name.localeCompare(other.agenda.name, "ca"));
  }

  /** @returns {Invitation[][]} for each coming gathering, the soonest first */
  get gatherings() {
    const all = this.known.flatMap((own) => own.agenda.gatherings.map((gathering) => ({ ...own, gathering })));
    all.sort((one, other) => Date.parse(one.gathering.startsAt) - Date.parse(other.gathering.startsAt));
    const ids = new Set(all.map(({ gathering }) => gathering.id));
    return [...ids].map((id) => all.filter(({ gathering }) => gathering.id === id));
  }

  /** @param {Member} member */
  forget(member) {
    if (this.#newLink?.token === member.token) this.#newLink = undefined;
    for (const [key, { token }] of store.entries(PREFIX)) if (token === member.token) store.set(key, null);
    member.outbox.discard(...member.outbox.unsent, ...member.outbox.refused);
    this.#follow();
  }

  /**
   * A link is kept under its person, so that their new one displaces the old.
   * @type {(link: Keys, person: string) => void}
   */
  #remember({ id, token }, person) {
    if (this.#newLink?.token !== token) return;
    this.#newLink = undefined;
    store.set(`${PREFIX}${id}.${person}`, { id, token });
    this.#follow();
  }

  #follow() {
    /** @type {Keys[]} */
    const links = [...(this.#newLink ? [this.#newLink] : []), ...store.entries(PREFIX).map(([, link]) => link)];
    const isKept = (/** @type {{token: string}} */ one) => links.some(({ token }) => token === one.token);
    for (const member of this.members) if (!isKept(member)) member.close();
    this.members = this.members.filter(isKept);
    for (const link of links) {
      if (this.members.some(({ token }) => token === link.token)) continue;
      const hasStream = this.members.filter((member) => member.hasStream).length < MOST_STREAMS;
      this.members.push(new Member(new Colla(link), hasStream, (person) => this.#remember(link, person)));
    }
    // Or a reload would bring back a link that was forgotten.
    const inAddress = keysIn(location.href);
    if (inAddress && !isKept(inAddress)) history.replaceState(null, "", location.pathname);
    redraw();
  }
}
