import { byId } from "../../common/dom.js";

/**
 * Hands over, all together, the files that are chosen or dropped. The whole page takes a drop, because the browser
 * would otherwise leave it to open the file.
 * @param {(files: File[]) => void} listener
 */
export function onFiles(listener) {
  const zone = byId("dropzone", HTMLElement);
  const input = byId("pgn", HTMLInputElement);

  input.addEventListener("change", () => {
    if (input.files?.length) listener([...input.files]);
    // Otherwise choosing the same file again would not count as a change.
    input.value = "";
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
    listener([...event.dataTransfer.files]);
  });
}
