// Starts the WebAssembly module, and frees what lives in it.

import { decompress } from "fzstd";

import { initSync } from "#glue";
import compressed from "#wasm";

export * as native from "#glue";

const { memory } = initSync({ module: decompress(compressed) });

/** The holders that have a native object now, the least recently used first. */
const alive = new Set();
/** Fewer are kept once searches have made them large. */
const mostAlive = () => (memory.buffer.byteLength < 2 ** 28 ? 1024 : 8);

/**
 * Holds a native object. Finalizers never run during a loop, which could fill the module's memory.
 * So the objects that have lain unused the longest are freed, and made again if they are needed.
 */
export class Holder {
  #make;
  #beforeFree;
  #object = null;

  constructor(make, beforeFree = () => {}) {
    [this.#make, this.#beforeFree] = [make, beforeFree];
    this.get();
  }

  get() {
    if (!alive.delete(this)) {
      while (alive.size >= mostAlive()) alive.values().next().value.#free();
      this.#object = this.#make();
    }
    alive.add(this);
    return this.#object;
  }

  #free() {
    alive.delete(this);
    this.#beforeFree(this.#object);
    this.#object.free();
  }
}
