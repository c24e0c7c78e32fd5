// Keeps the field and its button above the on-screen keyboard, and the focus in a useful place.

/** The keyboard is up if it leaves less than this share of the tallest height seen. */
const KEYBOARD_SHARE = 0.75;

let tallest = 0;
let width = 0;
let focusedDialog = "";

export function followKeyboard() {
  // iOS does not shrink the page for its keyboard: it only moves and shrinks the visual viewport.
  const viewport = visualViewport;
  if (!viewport) return;
  const fit = () => {
    if (viewport.scale > 1.01) return; // Somebody has zoomed in to read.
    tallest = viewport.width === width ? Math.max(tallest, viewport.height) : viewport.height;
    width = viewport.width;
    const root = document.documentElement;
    const field = document.activeElement?.closest(".field");
    root.style.setProperty("--height", `${viewport.height}px`);
    root.style.setProperty("--top", `${viewport.offsetTop}px`);
    root.classList.toggle("keyboard", !!field && viewport.height < KEYBOARD_SHARE * tallest);
    field?.scrollIntoView({ block: "nearest" });
  };
  viewport.addEventListener("resize", fit);
  viewport.addEventListener("scroll", fit);
  for (const event of ["focusin", "input"]) addEventListener(event, fit);
  fit();
}

/** @param {string} dialog Moves the focus into one that has opened, and back out afterwards. */
export function followDialog(dialog) {
  if (dialog === focusedDialog) return;
  focusedDialog = dialog;
  /** @type {HTMLElement | null} */
  const target = document.querySelector(dialog ? ".dialog" : ".frame > header button");
  target?.focus({ preventScroll: true });
}
