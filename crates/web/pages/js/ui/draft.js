// A code being typed. It is kept through a reload.

import { keep, recall } from "../app/memory.js";

export class Draft {
  /**
   * @param {string | null} name Tells this draft from those of other games and screens. Without one it is not kept.
   * @param {import("../protocol.js").Keypad} keypad The engine's word on what may be typed.
   * @param {import("../app/router.js").App} app
   */
  constructor(name, keypad, app) {
    this.name = name;
    this.keypad = keypad;
    this.app = app;
    const kept = recall("draft", { name, typed: "" });
    this.typed = name && kept.name === name ? kept.typed.slice(0, keypad.length) : "";
  }

  get isFull() {
    return this.typed.length === this.keypad.length;
  }

  /** @param {string} symbol */
  accepts(symbol) {
    return !this.isFull && !(this.keypad.once && this.typed.includes(symbol));
  }

  /** @param {string} symbol */
  add(symbol) {
    if (!this.accepts(symbol)) return;
    this.app.sound.play("key");
    this.set(this.typed + symbol);
  }

  erase() {
    this.set(this.typed.slice(0, -1));
  }

  /** @param {string} typed */
  set(typed) {
    this.typed = typed;
    if (this.name) keep("draft", typed ? { name: this.name, typed } : null);
    this.app.changed();
  }

  /** Hands the code over and starts afresh. If `use` fails, the code comes back. @param {(code: string) => unknown} use */
  async submit(use) {
    const code = this.typed;
    this.set("");
    try {
      await use(code);
    } catch (error) {
      if (!this.typed) this.set(code);
      throw error;
    }
  }
}
