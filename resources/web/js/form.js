// What the player has chosen or typed, and the press that sends it.

import { save, saved } from "./saved.js";
import { app, change, state } from "./state.js";

/** @import { Values } from "./model.js" */

/** Made anew for each drawing: one for the page, and one for its dialogs. */
export class Form {
  /** @param {"values" | "dialogValues"} store */
  constructor(store) {
    this.store = store;
    /** @type {Map<string, {value: string[], complete: boolean}>} The inputs drawn so far. */
    this.inputs = new Map();
    /** @type {Map<string, () => void>} What Enter does in each field. */
    this.onEnter = new Map();
  }

  /**
   * @param {string} name
   * @returns {string[] | undefined}
   */
  get(name) {
    return saved[this.store][name];
  }

  /**
   * @param {string} name
   * @param {string[]} value
   */
  set(name, value) {
    saved[this.store][name] = value;
    save();
    change({ refusal: "" });
  }

  /** @param {string[]} names */
  isComplete(names) {
    return names.every((name) => this.inputs.get(name)?.complete ?? true);
  }

  /**
   * @param {string} command
   * @param {boolean} [usesUp] Whether the values are cleared once the host has accepted them.
   */
  press(command, usesUp = false) {
    if (state.pending?.press.command === command) return;
    /** @type {Values} */
    const values = {};
    for (const [name, input] of this.inputs) values[name] = input.value;
    const step = state.page?.step ?? "";
    const done = () => {
      if (usesUp && (this.store === "dialogValues" || saved.step === step)) saved[this.store] = {};
    };
    const press = { type: /** @type {const} */ ("press"), step, command, values };
    app.send(press);
    change({ pending: { press, done }, refusal: "" });
  }
}
