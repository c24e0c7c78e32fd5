// Buttons, choices and fields.

import { h } from "./dom.js";
import { icon, scribble } from "./icons.js";
import { holdToPeek } from "./peek.js";
import { change, state } from "./state.js";

/**
 * @import { Form } from "./form.js"
 * @import { Draw } from "./parts.js"
 * @import * as Model from "./model.js"
 */

const COVER_AFTER_MS = 3000;
const COUNT_FROM = 30;
/** Text of more characters than this is set smaller. */
export const WORDY = 70;
const DOUBLE_TAP_MS = 400;
let covering = 0;
let pressedAt = 0;

/**
 * @param {Model.Button} part
 * @param {Form} form
 */
export function Button(part, form) {
  const needs = part.needs ?? [];
  const complete = form.isComplete(needs);
  const disabled = part.disabled || !complete;
  const press = () => {
    if (part.command) form.press(part.command, needs.length > 0);
    if (part.sets) form.set(part.sets, ["1"]);
    if (part.opens) change({ dialog: part.opens });
    if (part.prints) print();
  };
  for (const name of needs) if (!disabled && !form.onEnter.has(name)) form.onEnter.set(name, press);
  return h(
    "button.button",
    {
      key: part.command ?? part.label,
      type: "button",
      class: part.style ?? "gold",
      disabled,
      "data-command": part.command,
      "aria-pressed": part.pressed,
      "aria-busy": Boolean(part.command) && state.pending?.press.command === part.command,
      /** @param {MouseEvent} event */
      onclick: (event) => !isDoubleTap(event) && press(),
      /** @param {Event} event Keeps the keyboard up, so that the button stays under the finger. */
      onmousedown: (event) => event.preventDefault(),
    },
    part.icon && icon(part.icon),
    h("span", {}, (!complete && part.incomplete) || part.label),
  );
}

/** @param {MouseEvent} event Its second half must not press the next step's button. */
function isDoubleTap(event) {
  if (event.detail > 1 && event.timeStamp - pressedAt < DOUBLE_TAP_MS) return true;
  pressedAt = event.timeStamp;
  return false;
}

/** @param {Model.Peek} part */
export function Peek(part) {
  const props = { type: "button", ...holdToPeek() };
  return h("button.button.plain.peek", props, icon("eye"), h("span", {}, part.label));
}

/**
 * @param {Model.Choice} part
 * @param {Form} form
 * @param {Draw} draw
 */
export function Choice(part, form, draw) {
  const { name, options, count = 1, layout = "column" } = part;
  const offered = (/** @type {string} */ value) =>
    options.some((option) => option.value === value && !option.disabled);
  const stored = form.get(name) ?? (part.initial === undefined ? [] : [part.initial]);
  const chosen = stored.filter(offered);
  form.inputs.set(name, { value: chosen, complete: chosen.length === count });

  if (layout === "cycle") {
    const at = options.findIndex((option) => option.value === chosen[0]);
    const onclick = () => form.set(name, [options[(at + 1) % options.length].value]);
    const props = { type: "button", "aria-label": part.label, onclick };
    return h("button.cycle", props, draw(options[Math.max(at, 0)].face), icon("pencil"));
  }
  /** @param {string} value */
  const choose = (value) => {
    const others = chosen.filter((each) => each !== value);
    const dropping = count > 1 && others.length < chosen.length;
    form.set(name, dropping ? others : [...others, value].slice(-count));
  };
  /** @param {Model.Option} option */
  const button = ({ value, face, disabled }) =>
    h(
      "button.option",
      {
        key: value,
        type: "button",
        disabled,
        "aria-pressed": chosen.includes(value) && (!part.secret || state.peeking),
        onclick: () => choose(value),
      },
      draw(face),
      h("span.tick", {}, icon("check")),
    );
  const props = { key: name, class: layout, role: "group", "aria-label": part.label };
  return h("div.choice", props, options.map(button));
}

/**
 * @param {Model.Field} part
 * @param {Form} form
 */
export function Field(part, form) {
  const { name, initial = "" } = part;
  const text = form.get(name)?.[0] ?? (typeof initial === "string" ? initial : initial.text);
  form.inputs.set(name, { value: [text], complete: text.trim() !== "" });
  const covered = Boolean(part.secret && text) && !state.typing && !state.peeking;
  const left = part.limit - text.length;
  return h(
    "div.field",
    { key: name, "data-covered": covered, "data-wordy": text.length > WORDY },
    h(part.long ? "textarea" : "input", {
      name,
      value: text,
      "aria-label": part.label,
      placeholder: part.placeholder,
      maxlength: part.limit,
      dir: "auto",
      autocomplete: "off",
      spellcheck: "false",
      enterkeyhint: "done",
      /** @param {Event} event */
      oninput(event) {
        const { value } = /** @type {HTMLInputElement} */ (event.target);
        uncover();
        form.set(name, [value.replace(/[\r\n]/g, " ")]);
      },
      /** @param {KeyboardEvent} event */
      onkeydown(event) {
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault();
        form.onEnter.get(name)?.();
      },
      onclick: uncover,
    }),
    // An invisible copy of the text makes the field as tall as its words.
    part.long && h("span.ruler", { "aria-hidden": true }, `${text} `),
    covered && scribble(),
    part.long && left <= COUNT_FROM && h("span.count", {}, String(left)),
  );
}

function uncover() {
  clearTimeout(covering);
  covering = setTimeout(() => change({ typing: false }), COVER_AFTER_MS);
  if (!state.typing) change({ typing: true });
}
