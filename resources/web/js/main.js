// Starts the page, and applies each message from the host to the state.

import { Connection } from "./connection.js";
import { patch } from "./dom.js";
import { Form } from "./form.js";
import { hideSecretsWhenLetGo, stopPeeking } from "./peek.js";
import { markPressedButtons } from "./pressed.js";
import { readFragment, replaceToken, save, saved } from "./saved.js";
import { screen } from "./screen.js";
import { app, change, state } from "./state.js";
import { followDialog, followKeyboard } from "./viewport.js";

/** @import { Down, Page, Reaction } from "./model.js" */

const REACTION_MS = 1800;
const MOST_REACTIONS = 8;
const CLOCK_MS = 500;

const root = /** @type {HTMLElement} */ (document.getElementById("screen"));
const connection = new Connection(receive, () => change({ lost: true }));
let form = new Form("values");
let preludeTimer = 0;
let reactionCount = 0;
let timedOutAt = "";
let wasInterrupted = false;

/** @param {Down} message */
function receive(message) {
  switch (message.type) {
    case "show":
      show(message.page);
      break;
    case "shell":
      document.documentElement.lang = message.language;
      saved.words = message.words;
      state.shellDialogs = message.dialogs;
      break;
    case "bookmark":
      saved.bookmark = message;
      break;
    case "answer":
      if (!message.refusal) state.pending?.done();
      Object.assign(state, { pending: null, refusal: message.refusal ?? "" });
      break;
    case "reaction":
      return float(message);
    case "bye":
      state.bye = message;
      if (message.new_token) replaceToken();
      break;
  }
  save();
  app.redraw();
}

/** @param {Page} page */
function show(page) {
  const before = state.page;
  const step = page.step ?? "";
  if (step !== saved.step) Object.assign(saved, { step, values: {} });
  if (page.seated) Object.assign(saved, { invitation: "", seatedAt: Date.now() });
  keepSheetLines(page);
  noteInterruption(page);
  if (before && before.step !== page.step) beginStep(page);
  if (before && ((page.yours && !before.yours) || (page.nudged && !before.nudged))) buzz();
  if (before?.seated !== page.seated) state.dialog = "";
  // A press that was made while the host was out of reach is sent now, if it still makes sense.
  if (state.lost && state.pending?.press.step === step) connection.send(state.pending.press);
  else if (state.lost) state.pending = null;
  const deadline = Date.now() + 1000 * (page.timer?.left ?? 0);
  Object.assign(state, { page, deadline, lost: false, bye: null });
}

/** @param {Page} page */
function beginStep({ prelude }) {
  stopPeeking();
  clearTimeout(preludeTimer);
  state.refusal = "";
  state.prelude = prelude && !state.lost ? prelude[0] : null;
  if (prelude) preludeTimer = setTimeout(() => change({ prelude: null }), 1000 * prelude[1]);
  if (!state.typing) document.querySelector("main .parts")?.scrollTo(0, 0);
}

/** @param {Page} page Gets its `unsent_hint`, if it takes away a field that was never sent. */
function noteInterruption(page) {
  const wasTyping = !!document.querySelector("main .field") && !state.pending;
  wasInterrupted = !!page.unsent_hint && (wasInterrupted || wasTyping);
  if (wasInterrupted) page.hint = page.unsent_hint;
}

/** @param {Page} page Stores each line that is marked `keep`, and forgets any other game's. */
function keepSheetLines(page) {
  /** @type {Record<string, string>} */
  const kept = {};
  /** @param {any} node */
  const visit = (node) => {
    if (!node || typeof node !== "object") return;
    if (node.keep) kept[node.keep] = node.text?.text ?? saved.kept[node.keep] ?? "";
    else Object.values(node).forEach(visit);
  };
  visit(page);
  if (Object.keys(kept).length) saved.kept = kept;
}

function buzz() {
  // A browser logs an error if a page that has never been touched asks to vibrate.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
}

/** @param {Reaction} reaction */
function float(reaction) {
  const bubble = { ...reaction, id: ++reactionCount };
  change({ reactions: [...state.reactions, bubble].slice(-MOST_REACTIONS) });
  const pop = () => change({ reactions: state.reactions.filter((each) => each !== bubble) });
  setTimeout(pop, REACTION_MS);
}

/** Counts down, and hands in a draft when the time is up. */
function runClock() {
  const { page } = state;
  if (!page?.timer?.running || state.lost) return;
  const due = Date.now() >= state.deadline && timedOutAt !== page.step;
  const hasDraft = form.inputs.size > 0 && form.isComplete([...form.inputs.keys()]);
  if (due && page.on_timeout && hasDraft) {
    timedOutAt = page.step ?? "";
    form.press(page.on_timeout, true);
  }
  app.redraw();
}

function connect() {
  readFragment();
  connection.open();
}

app.redraw = () => {
  form = new Form("values");
  patch(root, screen(form));
  followDialog(state.dialog);
};
app.send = (message) => connection.send(message);
app.reconnect = connect;

hideSecretsWhenLetGo();
markPressedButtons();
followKeyboard();
setInterval(runClock, CLOCK_MS);
// Scanning the code again may change only the fragment of a tab that is already open.
addEventListener("hashchange", connect);
connect();
app.redraw();
