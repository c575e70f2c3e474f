const THRESHOLD_PX = 6;

/**
 * Lets the piece inside a .movable element be dragged with a mouse, a pen or a finger. A press that does not travel
 * stays a click.
 * @param {HTMLElement} source
 * @param {() => void} onLift
 * @param {(square: string | null) => void} onDrop null when it lands off the board
 */
export function makeDraggable(source, onLift, onDrop) {
  source.addEventListener("pointerdown", (press) => {
    const piece = source.querySelector("svg");
    if (!piece || !press.isPrimary || press.button !== 0 || !source.classList.contains("movable")) return;

    const ghost = /** @type {SVGElement} */ (piece.cloneNode(true));
    ghost.classList.add("dragged");
    ghost.style.width = ghost.style.height = `${source.offsetWidth * 1.15}px`;
    const gesture = new AbortController();

    /** @param {PointerEvent} event */
    function follow({ clientX, clientY }) {
      if (!ghost.isConnected) {
        if (Math.hypot(clientX - press.clientX, clientY - press.clientY) < THRESHOLD_PX) return;
        document.body.append(ghost);
        source.classList.add("lifted");
        onLift();
      }
      ghost.style.left = `${clientX}px`;
      ghost.style.top = `${clientY}px`;
    }

    function end() {
      gesture.abort();
      ghost.remove();
      source.classList.remove("lifted");
    }

    /** @param {PointerEvent} event */
    function release({ type, clientX, clientY }) {
      const dropped = ghost.isConnected && type === "pointerup";
      end();
      if (dropped) onDrop(document.elementFromPoint(clientX, clientY)?.getAttribute("data-square") ?? null);
    }

    addEventListener("keydown", ({ key }) => key === "Escape" && end(), { signal: gesture.signal });
    addEventListener("pointermove", follow, { signal: gesture.signal });
    addEventListener("pointerup", release, { signal: gesture.signal });
    addEventListener("pointercancel", release, { signal: gesture.signal });
  });
}
