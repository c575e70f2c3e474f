import { byId } from "../../common/dom.js";
import { acceptFiles } from "../../common/files.js";

/** @type {(listener: (files: File[]) => void) => void} */
export const onFiles = (listener) => acceptFiles(byId("dropzone", HTMLElement), listener);
