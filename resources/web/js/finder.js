// Looks for the table at the other laptops, after its host has gone.
// A host refuses any request with a foreign Origin, so this page cannot ask one a question. It
// loads a picture instead, which sends no Origin, and which only the right table's host has.

import { moveTo, saved } from "./saved.js";

const PATIENCE_MS = 4000;

/** @type {Map<string, HTMLImageElement>} */
const probes = new Map();

/** Asks each laptop that is not being asked already. */
export function findTable() {
  const { bookmark } = saved;
  if (!bookmark) return;
  for (const host of bookmark.hosts) {
    if (host === location.host || probes.has(host)) continue;
    const picture = new Image();
    const giveUp = () => probes.get(host) === picture && cancel(host);
    picture.onload = () => {
      stopFinding();
      moveTo(host);
    };
    picture.onerror = giveUp;
    setTimeout(giveUp, PATIENCE_MS);
    probes.set(host, picture);
    picture.src = `http://${host}/find/${encodeURIComponent(bookmark.table)}?${Date.now()}`;
  }
}

export function stopFinding() {
  for (const host of [...probes.keys()]) cancel(host);
}

/** @param {string} host */
function cancel(host) {
  const picture = probes.get(host);
  probes.delete(host);
  if (picture) {
    picture.onload = picture.onerror = null;
    picture.removeAttribute("src");
  }
}
