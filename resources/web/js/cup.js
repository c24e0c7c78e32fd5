// The player's own cup, which shakes under the thumb and tilts to a peek.

import { cupArt } from "./cup_art.js";
import { h } from "./dom.js";
import { notePeek } from "./known_dice.js";
import { holdToPeek } from "./peek.js";
import { saved } from "./saved.js";
import { app, state } from "./state.js";

/**
 * @import { Form } from "./form.js"
 * @import * as Model from "./model.js"
 */

const TILT_MS = 160;
const RATTLE_MS = 650;
/** How far the cup follows the thumb, in pixels. */
const REACH = 56;
/** The lid covers the die below this tilt. */
const HIDDEN_BELOW = 0.08;

const cup = { tilt: 0, frame: 0, rattling: false };
/** @type {{fromX: number, fromY: number, x: number, y: number} | null} */
let drag = null;

/**
 * @param {Model.Cup} part
 * @param {Form} form
 */
export function Cup(part, form) {
  tiltTowards(state.peeking && part.die ? 1 : 0);
  notePeek(part.die_id, part.die);
  notePeek(part.arrival_id, part.die);
  const unseen = part.arrival_id && !saved.peeked[part.arrival_id];
  if (!part.shake) drag = null;
  const [x, y] = drag ? [drag.x, drag.y] : [0, 0];
  // The die goes the moment that the thumb lifts, without waiting for the lid.
  const die = state.peeking && cup.tilt > HIDDEN_BELOW ? part.die?.text : undefined;
  return h(
    "button.cup",
    {
      type: "button",
      class: part.small && "small",
      "aria-label": unseen ? `${part.label}. ${part.prompt}` : part.label,
      "data-command": part.shake,
      "data-rattling": cup.rattling,
      "data-dragged": drag !== null,
      style: { "--x": `${x}px`, "--y": `${y}px`, "--lean": `${x / 4}deg` },
      ...(part.shake ? dragToShake(part.shake, form) : holdToPeek(0, part.spoken)),
    },
    cupArt(part.look, cup.tilt, die),
    unseen && h("span.prompt", {}, part.prompt),
  );
}

/** @param {number} goal Moves one frame's worth, and draws again until it is there. */
function tiltTowards(goal) {
  cancelAnimationFrame(cup.frame);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) cup.tilt = goal;
  if (cup.tilt === goal) return;
  const asked = performance.now();
  cup.frame = requestAnimationFrame(() => {
    const step = Math.max(performance.now() - asked, 8) / TILT_MS;
    cup.tilt = goal ? Math.min(1, cup.tilt + step) : Math.max(0, cup.tilt - step);
    app.redraw();
  });
}

/**
 * @param {string} command
 * @param {Form} form
 */
function dragToShake(command, form) {
  const shake = () => {
    cup.rattling = true;
    setTimeout(() => {
      cup.rattling = false;
      app.redraw();
    }, RATTLE_MS);
    navigator.vibrate?.([20, 40, 20, 40, 30]);
    form.press(command);
  };
  /** @param {number} distance */
  const eased = (distance) => REACH * Math.tanh(distance / REACH);
  return {
    /** @param {PointerEvent} event */
    onpointerdown(event) {
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      drag = { fromX: event.clientX, fromY: event.clientY, x: 0, y: 0 };
    },
    /** @param {PointerEvent} event */
    onpointermove(event) {
      if (!drag) return;
      drag.x = eased(event.clientX - drag.fromX);
      drag.y = eased(event.clientY - drag.fromY) / 2;
      app.redraw();
    },
    onpointerup() {
      const held = drag !== null;
      drag = null;
      if (held) shake();
    },
    onpointercancel() {
      drag = null;
      app.redraw();
    },
    /** @param {MouseEvent} event From a key or a screen reader, with no pointer. */
    onclick: (event) => event.detail === 0 && shake(),
    /** @param {Event} event */
    oncontextmenu: (event) => event.preventDefault(),
  };
}
