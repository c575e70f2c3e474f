import { jsonOf } from "../common/api.js";
import { askFirst } from "../common/dialog.js";
import { exchange, fetchPageFile } from "../common/http.js";
import { focusOn } from "../common/page.js";
import { Problem } from "../common/problem.js";
import { Task } from "../common/task.js";
import { keysIn } from "./address.js";
import { Colla } from "./colla.js";
import { enter } from "./navigation.js";
import { forgetRecent } from "./recent.js";
import { fillSample } from "./sample.js";
import { texts } from "./texts.js";

/** @import { Keys } from "./address.js" */
/** @import { RecentColla } from "./recent.js" */

const PATIENCE_MILLIS = 20_000;

/** The ways in: a colla opened before, a sample, a new one, or a link. */
export class Welcome {
  name = "";
  link = "";
  /** @type {string | null} asked for once the service turns out to want one */
  adminToken = null;
  sampling = new Task();
  creating = new Task();
  opening = new Task();

  trySample() {
    this.sampling.run(async () => {
      this.sampling.say("info", () => texts().preparingSample);
      const file = await fetchPageFile("sample.csv");
      const keys = await this.#create(texts().sampleName);
      const screens = await fillSample(new Colla(keys), file, (done, total) =>
        this.sampling.say("info", () => texts().sampleArriving(done, total)),
      );
      await enter(keys, screens);
    });
  }

  create() {
    this.creating.run(async () => enter(await this.#create(this.name)));
  }

  open() {
    const keys = keysIn(this.link);
    if (keys) this.opening.run(() => enter(keys));
    else this.opening.say("error", () => texts().notALink);
  }

  /** @param {RecentColla} colla */
  async forget({ keys, name }) {
    if (!(await askFirst({ title: texts().forget, detail: texts().forgetWarning(name) }))) return;
    forgetRecent(keys);
    focusOn("#recent a, #sample");
  }

  /** @type {(name: string) => Promise<Keys>} */
  async #create(name) {
    const token = this.adminToken?.trim();
    try {
      // Sent only once: this route takes no Idempotency-Key, so each repeat would leave another colla behind.
      return await exchange("colles", { method: "POST", json: { name }, token }, PATIENCE_MILLIS, jsonOf);
    } catch (error) {
      if (!(error instanceof Problem && error.status === 401)) throw error;
      this.adminToken ??= "";
      focusOn("#admin-token");
      throw new Problem("admin-needed");
    }
  }
}
