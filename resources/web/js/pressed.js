// Marks a button the moment that a finger lands on it. A phone's own `:active` comes only once the
// browser has ruled out a scroll, which is long enough to feel slow.

export function markPressedButtons() {
  /** @type {Element | null} */
  let pressed = null;
  const release = () => pressed?.removeAttribute("data-pressed");
  addEventListener("pointerdown", ({ target }) => {
    release();
    pressed = target instanceof Element ? target.closest("button:enabled") : null;
    pressed?.setAttribute("data-pressed", "");
  });
  for (const event of ["pointerup", "pointercancel", "blur"]) addEventListener(event, release);
}
