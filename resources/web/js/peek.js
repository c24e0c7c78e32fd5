// Secrets are in the document only while the player holds something down.

import { change, state } from "./state.js";

/** @import { Secret } from "./model.js" */

const SPOKEN_MS = 5000;
let waiting = 0;

export function stopPeeking() {
  clearTimeout(waiting);
  if (state.peeking) change({ peeking: false });
}

/**
 * The props of an element that shows the secrets while it is held.
 * @param {number} [delayMs] For something large, which a finger may touch in order to scroll.
 * @param {Secret} [spoken] For a screen reader, which can press but cannot hold.
 */
export function holdToPeek(delayMs = 0, spoken = undefined) {
  return {
    "data-held": state.peeking,
    onpointerdown() {
      clearTimeout(waiting);
      if (delayMs) waiting = setTimeout(() => change({ peeking: true }), delayMs);
      else change({ peeking: true });
    },
    /** @param {KeyboardEvent} event */
    onkeydown(event) {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      if (!state.peeking) change({ peeking: true });
    },
    /** @param {KeyboardEvent} event */
    onkeyup: (event) => event.preventDefault(),
    /** @param {MouseEvent} event Its count of clicks is 0 if no pointer made it. */
    onclick: (event) => event.detail === 0 && speakSecrets(spoken),
    /** @param {Event} event */
    oncontextmenu: (event) => event.preventDefault(),
    /** @param {Event} event Keeps the keyboard up, so that nothing moves under the finger. */
    onmousedown: (event) => event.preventDefault(),
  };
}

/** @param {Secret} [spoken] */
function speakSecrets(spoken) {
  // Drawn and taken away again before the browser paints.
  change({ peeking: true });
  const drawn = Array.from(document.querySelectorAll(".secret"), (each) => each.textContent);
  change({ peeking: false });
  const region = /** @type {HTMLElement} */ (document.getElementById("spoken"));
  region.textContent = spoken?.text ?? drawn.join(". ");
  setTimeout(() => (region.textContent = ""), SPOKEN_MS);
}

export function hideSecretsWhenLetGo() {
  const hideAll = () => {
    stopPeeking();
    change({ typing: false });
  };
  for (const event of ["pointerup", "pointercancel", "keyup"]) addEventListener(event, stopPeeking);
  for (const event of ["blur", "pagehide"]) addEventListener(event, hideAll);
  document.addEventListener("visibilitychange", hideAll);
}
