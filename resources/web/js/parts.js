// Draws any part of the page model. Each function here is named after its class in
// whatgui/presenter/page.py.

import { Button, Choice, Field, Peek } from "./controls.js";
import { Cup } from "./cup.js";
import { h } from "./dom.js";
import { KnownDie } from "./known_dice.js";
import { Notepad, QuestionCard, ScoreTable, Sheet, Slip } from "./paper.js";
import { Die, Picture, Piece, Player, PlayingCard, Podium } from "./pieces.js";
import { state } from "./state.js";

/**
 * @import { View } from "./dom.js"
 * @import { Form } from "./form.js"
 * @import * as Model from "./model.js"
 * @typedef {(part: Model.Part) => View[]} Draw
 */

/** @param {Model.Text} part */
function Text({ text, style = "body" }) {
  if (typeof text === "string") return h(style === "heading" ? "h2" : "p", { class: style }, text);
  return state.peeking ? h("p.secret", { class: style }, text.text) : [];
}

/** @type {(part: Model.Group, form: Form, draw: Draw) => View} */
function Group({ parts, layout = "column" }, _form, draw) {
  return h(`div.group.${layout}`, {}, parts.flatMap(draw));
}

/** @type {(part: Model.When, form: Form, draw: Draw) => View[]} */
function When(part, form, draw) {
  const [value] = form.inputs.get(part.name)?.value ?? form.get(part.name) ?? [];
  return (part.cases[value] ?? part.otherwise ?? []).flatMap(draw);
}

/** @type {Record<string, (part: any, form: Form, draw: Draw) => View | View[]>} */
const DRAWERS = {
  ...{ Text, Group, When, Button, Choice, Field, Peek, Cup },
  ...{ Notepad, QuestionCard, ScoreTable, Sheet, Slip },
  ...{ Die, KnownDie, Picture, Piece, Player, PlayingCard, Podium },
};

/**
 * @param {Model.Part[] | undefined} parts
 * @param {Form} form
 */
export function drawParts(parts, form) {
  /** @type {Draw} */
  const draw = (part) => [DRAWERS[part.part](part, form, draw)].flat();
  return (parts ?? []).flatMap(draw);
}
