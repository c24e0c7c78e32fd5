// Small drawings, from the same outlines as the window's.

import { h } from "./dom.js";
import { FACES, ICONS, LOOKS } from "./shapes.js";

const GRID = { viewBox: "0 0 24 24", "aria-hidden": true };

/** @param {number} look */
export function lookOf(look) {
  return LOOKS[look % LOOKS.length];
}

/**
 * @param {string} colour As "#rrggbb".
 * @param {number} amount From -1, the night's colour, to 1, white.
 */
export function shade(colour, amount) {
  const target = amount < 0 ? [27, 18, 48] : [255, 255, 255];
  const mixed = target.map((end, at) => {
    const start = parseInt(colour.slice(1 + 2 * at, 3 + 2 * at), 16);
    return Math.round(start + (end - start) * Math.abs(amount));
  });
  return `rgb(${mixed.join(",")})`;
}

/** @param {string} name */
export function icon(name) {
  return h("svg.icon", GRID, h("path", { d: ICONS[name] }));
}

/** @param {number} look A player's playing piece. */
export function token(look) {
  const { colour, emblem } = lookOf(look);
  return h(
    "span.token",
    { style: { "--colour": colour, "--edge": shade(colour, -0.45) } },
    h("svg.emblem", GRID, h("path", { d: emblem })),
  );
}

/** @param {string} feeling */
export function face(feeling) {
  const { colour, lines, solid } = FACES[feeling];
  return h(
    "span.face",
    { style: { "--colour": colour, "--edge": shade(colour, -0.45) } },
    h("svg", GRID, h("path.lines", { d: lines }), solid && h("path", { d: solid })),
  );
}

/** Covers a secret line. It is always the same, so it tells nothing of the words or their length. */
export function scribble() {
  const loops = "c9 0 9-14 4-14s-3 14 5 14c8 0 8-10 4-10s-4 11 4 10".repeat(12);
  const props = { viewBox: "0 0 208 22", preserveAspectRatio: "none", "aria-hidden": true };
  return h("svg.scribble", props, h("path", { d: `M2 18${loops}` }));
}
