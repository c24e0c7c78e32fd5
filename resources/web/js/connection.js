// The WebSocket to the host. It reconnects by itself, and at once when the phone wakes.

import { findTable, stopFinding } from "./finder.js";
import { saved } from "./saved.js";

/** @import { Down } from "./model.js" */

const CHECK_MS = 1000;
/** The host sends something every second. */
const SILENCE_MS = 4000;

export class Connection {
  /**
   * @param {(message: Down) => void} onMessage
   * @param {() => void} onLost
   */
  constructor(onMessage, onLost) {
    this.onMessage = onMessage;
    this.onLost = onLost;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.heardAt = 0;
    this.answered = false;
    this.retrying = true;
    setInterval(() => this.check(), CHECK_MS);
    for (const event of ["online", "pageshow"]) addEventListener(event, () => this.check());
    document.addEventListener("visibilitychange", () => this.check());
  }

  /** Replaces any socket that there is. */
  open() {
    this.drop();
    const socket = new WebSocket(`ws://${location.host}/socket`);
    this.socket = socket;
    this.heardAt = Date.now();
    this.retrying = true;
    socket.onopen = () => {
      const { token, invitation, bookmark } = saved;
      this.send({ type: "hello", token, invitation, memo: bookmark?.memo ?? "" });
    };
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.lose();
  }

  /** @param {object} message It is dropped if there is no connection. */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** @param {Down} message */
  receive(message) {
    this.heardAt = Date.now();
    this.answered = true;
    stopFinding();
    // The host asks and the page answers, because a browser slows a background tab's timers.
    if (message.type === "ping") return this.send({ type: "pong" });
    if (message.type === "bye") this.retrying = message.retry;
    this.onMessage(message);
  }

  check() {
    // By the wall clock, which runs on while the phone sleeps.
    if (this.socket && Date.now() - this.heardAt > SILENCE_MS) this.lose();
    if (this.answered || !this.retrying || document.hidden) return;
    if (this.socket === null) this.open();
    findTable();
  }

  lose() {
    this.drop();
    this.onLost();
  }

  drop() {
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.answered = false;
  }
}
