import { outcomeOf, sendFile } from "./files/uploads.js";

/** @import { Colla } from "./colla.js" */
/** @import { Screen } from "./navigation.js" */

const CASTELLS = ["3d7", "4d8", "pd5"];
const SHOWN_FIRST = "4d8";
const CHECK_INS_AT_ONCE = 3;
const DRAFTING_MILLIS = 15_000;

/**
 * Gives a new colla the sample's roster, and a rehearsal under way to which everyone has come.
 * @param {Colla} colla
 * @param {File} file
 * @param {(done: number, total: number) => void} onProgress
 * @returns {Promise<Screen[]>} the way to one of its castells
 */
export async function fillSample(colla, file, onProgress) {
  await outcomeOf(colla, (await sendFile(colla, file)).id);
  await colla.refresh();
  const json = { kind: "rehearsal", startsAt: new Date().toISOString() };
  const { id: gathering } = await colla.write("/gatherings", { json });

  const people = colla.people.filter(({ injured }) => !injured);
  const arriving = people.values();
  let arrived = 0;
  async function checkIn() {
    for (const { id } of arriving) {
      const json = { answer: "yes", present: true };
      await colla.read(`/gatherings/${gathering}/attendance/${id}`, { method: "PUT", json, persist: true });
      onProgress(++arrived, people.length);
    }
  }
  await Promise.all(Array.from({ length: CHECK_INS_AT_ONCE }, checkIn));

  let lineup;
  for (const castell of CASTELLS) {
    const request = { json: { castell, pinya: "full" }, workMillis: DRAFTING_MILLIS };
    const { id } = await colla.write(`/gatherings/${gathering}/castells`, request);
    if (castell === SHOWN_FIRST) lineup = id;
  }
  return [
    { gathering, pane: "programme" },
    { gathering, pane: "programme", lineup },
  ];
}
