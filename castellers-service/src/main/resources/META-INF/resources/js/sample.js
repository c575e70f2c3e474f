import { Problem } from "../common/api.js";
import { outcomeOf, sendFile } from "./files/uploads.js";
import { Marks } from "./gathering/marks.js";

/** @import { Colla } from "./colla.js" */
/** @import { Screen } from "./navigation.js" */

const CASTELLS = ["3d7", "4d8", "pd5"];
const SHOWN_FIRST = "4d8";

export async function sampleFile() {
  const response = await fetch("sample.csv").catch(() => undefined);
  if (!response?.ok) throw new Problem("offline");
  return new File([await response.blob()], "sample.csv");
}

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

  const people = colla.people.filter(({ injured }) => !injured).map(({ id }) => id);
  const marks = new Marks(colla, gathering, () => onProgress(people.length - marks.unsent, people.length));
  marks.set(people, { answer: "yes", present: true });
  await marks.sent();
  if (marks.refusal) throw marks.refusal;

  let lineup;
  for (const castell of CASTELLS) {
    const { id } = await colla.write(`/gatherings/${gathering}/castells`, { json: { castell, pinya: "full" } });
    if (castell === SHOWN_FIRST) lineup = id;
  }
  return [
    { gathering, pane: "programme" },
    { gathering, pane: "programme", lineup },
  ];
}
