import { Task } from "../../common/task.js";
import { inviteLink } from "../address.js";
import { fleetText } from "../fleet.js";
import { store } from "../store.js";
import { isPlacing } from "./wording.js";

/** @import { Game, Ship } from "api/battleship" */
/** @import { Sea } from "../board/board-view.js" */
/** @import { Match } from "./match.js" */

/** Lays the fleet out. The browser keeps the layout, and the service hears of it only when the player is ready. */
export class Placing {
  /** @type {Sea} */
  sea = { id: "harbour-sea", isZoomed: false };
  task = new Task();
  copying = new Task();
  /** @type {Ship[] | null} */
  #draft = null;
  /** One at a time, or a late second fleet would replace one that the player is already moving. */
  #shuffling = new Task();
  #match;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
  }

  get fleet() {
    return this.#draft ?? this.#match.game?.yourBoard.ships ?? [];
  }

  /** While the second seat is free. */
  get inviteLink() {
    const { game, seat } = this.#match;
    return game?.status === "waiting" && seat.invite ? inviteLink(seat.id, seat.invite) : null;
  }

  /** @type {(game: Game, before: Game | null) => void} */
  follow(game, before) {
    if (!isPlacing(game)) return this.arrange(null);
    if (!before) this.#draft = store.get(this.#key);
    if (!this.fleet.length) return this.shuffle();
    // A draft that has been sent gives way to what the service has, which another tab may change.
    const [was, is] = [before?.yourBoard.ships ?? [], game.yourBoard.ships].map(fleetText);
    if (was !== is && [was, is].includes(fleetText(this.fleet))) this.arrange(null);
  }

  /** @param {Ship[] | null} fleet */
  arrange = (fleet) => {
    this.#draft = fleet;
    store.set(this.#key, fleet);
    this.task.clear();
  };

  shuffle = () => {
    this.#shuffling.run(() =>
      this.#match.read("random-fleet").then(
        ({ ships }) => this.arrange(ships),
        (error) => this.task.report(error),
      ),
    );
  };

  send() {
    this.task.run(() => this.#match.write("fleet", { method: "PUT", json: { ships: this.fleet } }));
  }

  get #key() {
    return `layout.${this.#match.seat.id}`;
  }
}
