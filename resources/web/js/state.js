// All that the screen is drawn from. Change it, then call `redraw`.

import { saved } from "./saved.js";

/** @import { Bye, Dialog, Page, Press, Reaction } from "./model.js" */

export const state = {
  /** @type {Page | null} */
  page: null,
  /** @type {Page | null} Drawn in place of `page` for a moment. */
  prelude: null,
  /** When the page's timer ends, by the wall clock. */
  deadline: 0,
  /** @type {Dialog[]} Those that do not change with each move. */
  shellDialogs: [],
  /** The id of the one that is open, or "menu". */
  dialog: "",
  lost: false,
  /** @type {Bye | null} */
  bye: null,
  refusal: "",
  /** @type {{press: Press, done: () => void} | null} Sent, and not yet answered. */
  pending: null,
  peeking: false,
  /** Whether a secret field is uncovered, because it is being typed in. */
  typing: false,
  /** @type {(Reaction & {id: number})[]} */
  reactions: [],
};

/** main.js fills these in, so that no module that draws has to import it. */
export const app = {
  redraw() {},
  reconnect() {},
  /** @type {(message: object) => void} */
  send() {},
};

/** @param {Partial<typeof state>} changes */
export function change(changes) {
  Object.assign(state, changes);
  app.redraw();
}

/** @param {string} name One of the page's own words, which the host has translated. */
export function word(name) {
  return saved.words[name] ?? "";
}
