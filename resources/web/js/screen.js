// The whole screen. Moves are made inside <main>; the menu, reactions and dialogs lie outside it.

import { h } from "./dom.js";
import { Form } from "./form.js";
import { face, icon, lookOf } from "./icons.js";
import { drawParts } from "./parts.js";
import { Player } from "./pieces.js";
import { FACES } from "./shapes.js";
import { app, change, state, word } from "./state.js";

/** @import { Dialog, Page } from "./model.js" */

/** With more players than this, the strip has room only for tokens and scores. */
const NAMED_IN_STRIP = 6;
const HURRY_SECONDS = 10;

/** @param {Form} form */
export function screen(form) {
  const page = state.prelude ?? state.page;
  if (!page) return [h("div.splash", {}, h("p.logo", {}, "WhatGUI"), connectionNotice())];
  const own = page.dialogs ?? [];
  // The page's last dialog is the way out, which belongs at the end of the menu.
  const dialogs = [...own.slice(0, -1), ...state.shellDialogs, ...own.slice(-1)];
  const open = dialog(dialogs);
  const frame = h(
    "div.frame",
    {
      inert: Boolean(open),
      "data-surface": page.surface ?? "night",
      style: { "--alarm": page.alarm ?? 0 },
    },
    header(page),
    connectionNotice(),
    page.notices && h("aside.notice", { role: "status" }, drawParts(page.notices, form)),
    strip(page),
    main(page, form, Boolean(open)),
    page.extras && h("footer", {}, drawParts(page.extras, form)),
  );
  return [frame, reactions(), ...(open ? [open] : [])];
}

/**
 * @param {Page} page
 * @param {Form} form
 * @param {boolean} covered Whether a dialog is over it, and shows any refusal.
 */
function main(page, form, covered) {
  return h(
    "main",
    { "data-step": page.step },
    h(
      "div.caption",
      { "aria-live": "polite", "data-yours": page.yours },
      h("h1", {}, page.line),
      page.hint && h("p", {}, page.hint),
    ),
    h("div.table", {}, h("div.parts", {}, drawParts(page.parts, form))),
    !covered && refusal(),
    page.actions && h("div.actions", {}, drawParts(page.actions, form)),
  );
}

/** @param {Page} page */
function header(page) {
  /** @param {string} feeling */
  const react = (feeling) =>
    roundButton(word(feeling), face(feeling), () => app.send({ type: "react", feeling }));
  return h(
    "header",
    {},
    roundButton(word("menu"), icon("menu"), () => change({ dialog: "menu" })),
    h("p.status", {}, page.status ?? "WhatGUI"),
    timer(page),
    page.seated && Object.keys(FACES).map(react),
  );
}

/** @type {(label: string, look: import("./dom.js").View, onclick: () => void) => typeof look} */
function roundButton(label, look, onclick) {
  return h("button.round", { key: label, type: "button", "aria-label": label, onclick }, look);
}

/** @param {Page} page */
function timer({ timer }) {
  if (!timer) return null;
  const counting = timer.running && !state.lost;
  const left = Math.max(0, counting ? (state.deadline - Date.now()) / 1000 : timer.left);
  const props = {
    role: "timer",
    "aria-label": word("timer"),
    "data-hurry": left <= HURRY_SECONDS,
    style: { "--left": `${(360 * left) / timer.total}deg` },
  };
  return h("span.timer", props, h("span", {}, String(Math.ceil(left))));
}

/** @param {Page} page */
function strip({ players }) {
  if (!players) return null;
  return h(
    "ul.strip",
    { "aria-label": word("players"), "data-crowded": players.length > NAMED_IN_STRIP },
    players.map((player) => h("li", {}, Player(player))),
  );
}

function connectionNotice() {
  const { bye, lost } = state;
  if (!bye && !lost) return null;
  const again = { type: "button", onclick: () => app.reconnect() };
  return h(
    "aside.notice.trouble",
    { role: "alert" },
    h("p", {}, bye ? bye.text : word("reconnecting")),
    !bye && h("p.note", {}, word("lost")),
    bye && !bye.retry && h("button.button.gold", again, word("play_here")),
  );
}

function refusal() {
  return state.refusal && h("p.refusal", { role: "alert" }, icon("warning"), state.refusal);
}

function reactions() {
  const bubbles = state.reactions.map(({ id, name, look, feeling }) => {
    const style = { "--colour": lookOf(look).colour, "--lane": id % 4 };
    return h("span.bubble", { key: id, style }, face(feeling), h("bdi", {}, name));
  });
  return h("div.bubbles", { "aria-hidden": true }, bubbles);
}

/** @param {Dialog[]} dialogs */
function dialog(dialogs) {
  const shown = dialogs.find(({ id }) => id === state.dialog);
  if (!shown && state.dialog !== "menu") return null;
  const close = () => change({ dialog: "", refusal: "" });
  /** @param {Dialog} entry */
  const opener = ({ id, title, icon: name }) => {
    const props = { type: "button", "data-opens": id, onclick: () => change({ dialog: id }) };
    return h("button.button.plain", props, icon(name), h("span", {}, title));
  };
  const title = shown?.title ?? word("menu");
  return h(
    "div.backdrop",
    {
      /** @param {Event} event */
      onclick: (event) => event.target === event.currentTarget && close(),
      /** @param {KeyboardEvent} event */
      onkeydown: (event) => event.key === "Escape" && close(),
    },
    h(
      "section.dialog",
      { key: state.dialog, role: "dialog", "aria-modal": true, "aria-label": title, tabindex: -1 },
      h("header", {}, h("h2", {}, title), roundButton(word("close"), icon("cross"), close)),
      refusal(),
      h(
        "div.parts",
        {},
        shown ? drawParts(shown.parts, new Form("dialogValues")) : dialogs.map(opener),
      ),
    ),
  );
}
