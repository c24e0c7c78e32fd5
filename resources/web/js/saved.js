// What this browser keeps over a reload: its token, its drafts, and the way back to its table.
// localStorage belongs to one address, so all of it travels to a new host in the URL's fragment,
// which a browser never sends over the network.

/** @import { Bookmark, Shell, Values } from "./model.js" */

const KEY = "whatgui";
const MOVED = "#moved=";

function fresh() {
  const random = crypto.getRandomValues(new Uint8Array(32));
  return {
    /** Whoever has this has the seat. The table knows only its hash. */
    token: Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join(""),
    /** From the QR code. It is dropped once it has been used. */
    invitation: "",
    /** When this token last had a seat, by this device's clock. */
    seatedAt: 0,
    /** @type {Bookmark | null} */
    bookmark: null,
    /** @type {Shell["words"]} */
    words: {},
    step: "",
    /** @type {Values} What has been chosen or typed at that step. */
    values: {},
    /** @type {Values} */
    dialogValues: {},
    /** @type {Record<string, string>} The lines of the player's sheet. */
    kept: {},
    /** @type {Record<string, string>} By id, the dice that the player has seen this round. */
    peeked: {},
  };
}

/** @typedef {ReturnType<typeof fresh>} Saved */

/**
 * @param {() => string | null} source
 * @returns {Saved | null} Null if there is nothing, or it is not what `save` writes.
 */
function read(source) {
  try {
    /** @type {Record<string, unknown>} */
    const usual = fresh();
    const found = { ...usual, ...JSON.parse(source() ?? "") };
    const sound = Object.keys(usual).every(
      (name) => typeof found[name] === typeof usual[name] && (found[name] || !usual[name]),
    );
    return sound && /^[0-9a-f]{64}$/.test(found.token) ? found : null;
  } catch {
    return null;
  }
}

export const saved = read(() => localStorage.getItem(KEY)) ?? fresh();

export function save() {
  try {
    localStorage.setItem(KEY, JSON.stringify(saved));
  } catch {
    // Storage is switched off or full. The seat then lasts until this tab is reloaded.
  }
}

export function replaceToken() {
  Object.assign(saved, { token: fresh().token, seatedAt: 0, bookmark: null, kept: {} });
}

/** Takes in an invitation, or what an earlier host's page sent, and clears it from the URL. */
export function readFragment() {
  const fragment = location.hash;
  if (fragment.startsWith(MOVED)) {
    const moved = read(() => decodeURIComponent(fragment.slice(MOVED.length)));
    // An old tab may arrive after the player has scanned again and been given their seat back.
    if (moved && moved.seatedAt >= saved.seatedAt) Object.assign(saved, moved);
  } else if (/^#\w{1,32}$/.test(fragment)) {
    saved.invitation = fragment.slice(1);
  }
  history.replaceState(null, "", "/");
  save();
}

/** @param {string} host Its address and port. */
export function moveTo(host) {
  location.replace(`http://${host}/${MOVED}${encodeURIComponent(JSON.stringify(saved))}`);
}
