// Players, and the things that lie on the table.

import { dieArt } from "./cup_art.js";
import { h } from "./dom.js";
import { icon, lookOf, token } from "./icons.js";

/** @import * as Model from "./model.js" */

/** @type {Record<string, string>} */
const STATUS_ICONS = { awaited: "more", done: "check", away: "wifi", bot: "bot" };

/** @param {Model.Player} part */
export function Player(part) {
  const { status } = part;
  return h(
    "span.player",
    {
      class: part.large && "large",
      "data-status": status,
      "data-you": part.you,
      style: { "--colour": lookOf(part.look).colour },
    },
    h("span.piece", {}, token(part.look), status && h("span.mark", {}, icon(STATUS_ICONS[status]))),
    h(
      "span.who",
      {},
      h("bdi.name", {}, part.name),
      part.note && h("span.note", {}, part.note),
      part.status_text && h("span.unseen", {}, part.status_text),
    ),
    part.score !== undefined && h("span.score", { key: part.score }, String(part.score)),
  );
}

/** @param {Model.Picture} part */
export function Picture(part) {
  const src = `/art/${document.documentElement.lang}/${part.name}.webp`;
  const props = { key: part.name, src, alt: part.label ?? "" };
  return h("img.picture", { ...props, draggable: "false" });
}

/** @param {Model.Die} part */
export function Die(part) {
  const number = String(part.number);
  return h(
    "div.die",
    { "data-wins": part.wins },
    h("span.rolled", { role: "img", "aria-label": number }, dieArt(number)),
    Player(part.owner),
  );
}

/** @param {Model.PlayingCard} part */
export function PlayingCard(part) {
  return h(
    "div.playing-card",
    { key: part.picture, class: part.small && "small", "data-alarming": part.alarming },
    Picture({ name: part.picture }),
    h("div", {}, h("h2", {}, part.title), h("p", {}, part.text)),
  );
}

/** @param {Model.Piece} part */
export function Piece({ kind, label }) {
  if (kind === "high" || kind === "low") {
    const arrow = icon(kind === "high" ? "up" : "down");
    return h("div.coin", { key: kind, class: kind }, arrow, h("span", {}, label));
  }
  return h("div.pile", { key: kind }, Picture({ name: kind }), h("span", {}, label));
}

/** @param {Model.Podium} part */
export function Podium(part) {
  const steps = part.steps.map(([place, name, player]) =>
    h(
      "li",
      { "data-place": place },
      place === 1 && h("span.crown", {}, icon("crown")),
      token(player.look),
      h("bdi.name", {}, player.name),
      h("span.block", {}, h("span.place", {}, name), player.note),
    ),
  );
  return h("ol.podium", {}, steps);
}
