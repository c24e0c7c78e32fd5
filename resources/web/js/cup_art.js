// The cup and the die as SVG, with the window's proportions. A cup's radius is 100.

import { h } from "./dom.js";
import { lookOf, shade } from "./icons.js";
import { DIE } from "./shapes.js";

const DEGREE = Math.PI / 180;
const ELEVATION = 20 * DEGREE;
const FULL_TILT = 62 * DEGREE;
const SQUASH = Math.sin(ELEVATION);
const HEIGHT = 168;
const TOP_RADIUS = 72;
const LEATHER = "#4a2c3f";
const BRASS = "#e9b44c";
const PAPER = "#fff6e0";
/** Across a lacquered surface: each place, and how light it is. */
const GLOSS = [[0, -0.42], [0.1, -0.08], [0.26, 0.3], [0.42, 0], [0.84, -0.56], [1, -0.38]];

/** @param {string} colour */
function glossGradient(colour) {
  const stops = GLOSS.map(([offset, light]) =>
    h("stop", { offset, "stop-color": shade(colour, light) }),
  );
  return h("linearGradient", { id: `gloss-${colour.slice(1)}` }, stops);
}

/** @param {string} colour */
function gloss(colour) {
  return `url(#gloss-${colour.slice(1)})`;
}

/** @type {(y: number, radius: number, squash: number, fill: string) => import("./dom.js").View} */
function oval(y, radius, squash, fill) {
  return h("ellipse", { cy: y, rx: radius, ry: Math.abs(radius * squash), fill });
}

/**
 * The near side of a cone between two circles.
 * @param {number[]} top Its y and its radius.
 * @param {number[]} bottom
 * @param {number} squash A circle's height over its width. It is negative seen from below.
 * @param {string} fill
 */
function wall([topY, top], [bottomY, bottom], squash, fill) {
  const [depth, sweep] = [Math.abs(squash), Number(squash < 0)];
  const d =
    `M${-top} ${topY} A${top} ${top * depth} 0 0 ${sweep} ${top} ${topY} L${bottom} ${bottomY}` +
    ` A${bottom} ${bottom * depth} 0 0 ${1 - sweep} ${-bottom} ${bottomY}Z`;
  return h("path", { d, fill });
}

/**
 * @param {number} look
 * @param {number} tilt From 0, shut, to 1, tipped back on its far edge.
 * @param {string} [number] What the die shows. With none, no die is drawn.
 */
export function cupArt(look, tilt, number) {
  const { colour, emblem } = lookOf(look);
  const squash = Math.sin(ELEVATION - tilt * FULL_TILT);
  const upright = Math.sqrt(1 - squash ** 2);
  const mouth = 100 * (squash - SQUASH);
  /** @param {number} share Of the way up the lid. */
  const level = (share) => [mouth - HEIGHT * upright * share, 100 + (TOP_RADIUS - 100) * share];
  /** @type {(low: number, high: number, paint: string) => import("./dom.js").View} */
  const band = (low, high, paint) => wall(level(high), level(low), squash, gloss(paint));
  const [badgeY, badgeRadius] = level(0.52);
  return h(
    "svg.cup-art",
    { viewBox: "-130 -200 260 270", "aria-hidden": true },
    h("defs", {}, [colour, LEATHER, BRASS].map(glossGradient)),
    h("g.base", {}, [
      oval(22, 128, SQUASH, "#00000040"),
      wall([0, 116], [17, 111], SQUASH, gloss(LEATHER)),
      oval(0, 116, SQUASH, gloss(colour)),
      oval(1, 104, SQUASH, tilt ? "#5a1833" : "#1b1230"),
    ]),
    squash < 0 &&
      h("g.inside", {}, [
        oval(mouth, 100, squash, shade(colour, -0.12)),
        oval(mouth, 93, squash, shade(colour, -0.85)),
      ]),
    number && h("g", { transform: "translate(0 -42) scale(.62)" }, dieShapes(number)),
    h("g.lid", {}, [
      band(0, 1, colour),
      band(0.05, 0.15, LEATHER),
      band(0.15, 0.175, BRASS),
      band(0.86, 0.885, BRASS),
      squash > 0 && oval(level(1)[0] + 0.6, TOP_RADIUS, squash, shade(colour, 0.3)),
      squash > 0 && oval(level(1)[0] + 1, 58, squash, shade(colour, 0.08)),
      h("g", { transform: `translate(0 ${badgeY + badgeRadius * squash}) scale(1 ${upright})` }, [
        oval(2, 39, 1.05, "#1b12304d"),
        oval(0, 38, 1.05, PAPER),
        h("path.emblem", {
          d: emblem,
          color: shade(colour, -0.62),
          transform: "translate(-26 -26) scale(2.17)",
        }),
      ]),
    ]),
  );
}

/** @param {string} number */
export function dieArt(number) {
  return h("svg.die-art", { viewBox: "-104 -104 208 208", "aria-hidden": true }, dieShapes(number));
}

/** @param {string} number A twelve-sided die of radius 100, with this on its front. */
function dieShapes(number) {
  const numerals = DIE.numerals[Number(number) - 1];
  return DIE.facets.flatMap(({ points, fill, edge, ink, matrix }, at) => [
    h("polygon.facet", { points, fill, stroke: edge }),
    h(
      "text.numeral",
      { y: 34, fill: ink, transform: `matrix(${matrix})`, "data-numeral": numerals[at] },
      String(numerals[at]),
    ),
  ]);
}
