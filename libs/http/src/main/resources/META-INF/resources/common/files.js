import { element } from "./dom.js";

/**
 * Hands over, all together, the files that are chosen with the input in a .dropzone label, or dropped. The whole page
 * takes a drop, because the browser would otherwise leave it to open the file.
 * @param {HTMLElement} zone
 * @param {(files: File[]) => void} onFiles never called with none
 */
export function acceptFiles(zone, onFiles) {
  zone.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    if (target.files?.length) onFiles([...target.files]);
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
    onFiles([...event.dataTransfer.files]);
  });
}

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  element("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
