import { element } from "./dom.js";

/**
 * Hands over each file that is dropped on a .dropzone label or chosen with the file input inside it.
 * @param {HTMLElement} zone
 * @param {(file: File) => void} onFile
 */
export function acceptFiles(zone, onFile) {
  zone.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    for (const file of target.files ?? []) onFile(file);
    // Otherwise choosing the same file again would not count as a change.
    target.value = "";
  });
  zone.addEventListener("dragover", (event) => {
    event.preventDefault();
    zone.classList.add("over");
  });
  zone.addEventListener("dragleave", () => zone.classList.remove("over"));
  zone.addEventListener("drop", (event) => {
    event.preventDefault();
    zone.classList.remove("over");
    for (const file of event.dataTransfer?.files ?? []) onFile(file);
  });
}

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  element("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
