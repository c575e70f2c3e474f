import { Latest, Problem } from "./api.js";
import { element } from "./dom.js";

/**
 * Hands over, all together, the files that are chosen with the input in a .dropzone label, or dropped. The whole page
 * takes a drop, because the browser would otherwise leave it to open the file.
 * @param {HTMLElement} zone
 * @param {(files: File[]) => void} onFiles never called with none
 * @param {(problem: Problem) => void} onUnreadable
 */
export function acceptFiles(zone, onFiles, onUnreadable) {
  const choices = new Latest();

  /** @param {FileList} files */
  async function take(files) {
    const signal = choices.start();
    const copies = await Promise.all([...files].map(copyOf)).catch(() => null);
    if (signal.aborted) return;
    if (copies) onFiles(copies);
    else onUnreadable(new Problem("unreadable-choice"));
  }

  zone.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    if (target.files?.length) take(target.files);
    // Otherwise choosing the same file again would not count as a change.
    target.value = "";
  });
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.add("over");
  });
  addEventListener("dragleave", () => zone.classList.remove("over"));
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    zone.classList.remove("over");
    take(event.dataTransfer.files);
  });
}

/**
 * A chosen file only refers to the disk. Once it is saved again, Firefox sends it cut short and Chromium not at all.
 * @param {File} file
 */
async function copyOf(file) {
  const { size } = file;
  // Unlike an ArrayBuffer, a large blob need not fit in memory.
  const content = await new Response(file.stream()).blob();
  if (content.size !== size) throw new Error("The file changed while it was read.");
  return new File([content], file.name, { type: file.type });
}

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  element("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
