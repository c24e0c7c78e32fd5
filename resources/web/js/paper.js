// Question cards, slips, the sheet and the pads.

import { Field, WORDY } from "./controls.js";
import { h } from "./dom.js";
import { scribble, token } from "./icons.js";
import { holdToPeek } from "./peek.js";
import { saved } from "./saved.js";
import { state } from "./state.js";

/**
 * @import { Form } from "./form.js"
 * @import * as Model from "./model.js"
 */

const LONG_PRESS_MS = 200;

/** @param {number | null} category */
function badge(category) {
  return h("span.category", { "data-category": category ?? 0 }, String(category ?? "?"));
}

/**
 * @param {Model.QuestionCard} part
 * @param {Form} form
 */
export function QuestionCard(part, form) {
  const filling = part.blank && form.get(part.blank[1])?.[0].trim();
  const text = filling ? part.text.split(part.blank?.[0] ?? "").join(filling) : part.text;
  return h(
    "div.question",
    {
      key: part.text,
      class: part.heading ? "whole" : "slim",
      "data-category": part.category ?? 0,
      "data-wordy": text.length > WORDY,
    },
    h("span.heading", {}, badge(part.category), part.heading),
    h("span.words", { dir: "auto" }, text),
  );
}

/** @param {Model.Slip} part */
export function Slip(part) {
  return h(
    "div.slip",
    {
      key: part.text,
      class: part.large && "large",
      "data-stapled": (part.copies ?? 1) > 1,
      "data-wordy": part.text.length > WORDY,
    },
    h(
      "span.torn",
      {},
      h("span.words", { dir: "auto" }, part.text),
      part.secret && state.peeking && h("span.secret", {}, part.secret.text),
    ),
    part.stamp && h("span.stamp", {}, part.stamp),
  );
}

/**
 * @param {Model.Sheet} part
 * @param {Form} form
 */
export function Sheet(part, form) {
  /** @type {(line: Model.SheetLine, at: number) => import("./dom.js").View} */
  const row = (line, at) => {
    const field = at === part.lines.length - 1 && part.field;
    const text = line.text?.text ?? saved.kept[line.keep ?? ""];
    const written = state.peeking ? h("span.secret", { dir: "auto" }, text) : scribble();
    return h(
      "li",
      { key: line.number, class: field && "current", ...(!field && holdToPeek(LONG_PRESS_MS)) },
      h("span.margin", {}, h("span.number", {}, String(line.number)), badge(line.category)),
      field ? Field(field, form) : Boolean(text) && written,
    );
  };
  return h("ol.sheet", {}, part.lines.map(row));
}

/** @param {Model.Notepad} part */
export function Notepad(part) {
  const lines = part.lines.map(({ text, secret }) =>
    secret && state.peeking ? h("li.secret", {}, secret.text) : h("li", {}, text),
  );
  return h("section.notepad", {}, h("h2", {}, part.title), h("ul", {}, lines));
}

/** @param {Model.ScoreTable} part */
export function ScoreTable(part) {
  const headings = part.headings.map((heading) => h("th", { scope: "col" }, heading));
  const rows = part.rows.map(([player, cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("span", {}, token(player.look), h("bdi", {}, player.name))),
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  return h("table.scores", {}, h("thead", {}, h("tr", {}, h("td"), headings)), h("tbody", {}, rows));
}
