// Dice that the player has peeked at. Only this browser knows of a peek, so it keeps the numbers,
// and the host says which cup each die is in now.

import { h } from "./dom.js";
import { icon, lookOf, token } from "./icons.js";
import { holdToPeek } from "./peek.js";
import { save, saved } from "./saved.js";
import { state } from "./state.js";

/** @import * as Model from "./model.js" */

/**
 * Notes a secret as seen, if the player is peeking.
 * @param {string | undefined} id What comes before its "/" names the deal.
 * @param {Model.Secret | undefined} secret
 */
export function notePeek(id, secret) {
  if (!state.peeking || !id || !secret || saved.peeked[id]) return;
  const deal = `${id.split("/")[0]}/`;
  const current = Object.entries(saved.peeked).filter(([each]) => each.startsWith(deal));
  saved.peeked = { ...Object.fromEntries(current), [id]: secret.text };
  save();
}

/** @param {Model.KnownDie} part */
export function KnownDie({ owner, die_id: id = "", known, secret, prompt }) {
  notePeek(id, secret);
  const number = secret?.text ?? saved.peeked[id];
  if (!known && !number) return [];
  const style = { "--colour": lookOf(owner.look).colour };
  const who = [token(owner.look), h("bdi.name", {}, owner.name)];
  const told = known && h("span.told", {}, known);
  if (!number) return h("span.known-die", { style }, who, told);
  const hidden = prompt && !saved.peeked[id] ? h("span", {}, prompt) : icon("eye_shut");
  const shown = h("span.secret", {}, h("span.unseen", {}, `${owner.name} `), number);
  const props = { type: "button", style, ...holdToPeek() };
  return h("button.known-die", props, who, told, h("span.held", {}, state.peeking ? shown : hidden));
}
