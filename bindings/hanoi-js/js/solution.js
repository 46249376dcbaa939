import { Holder, native } from "./native.js";
import { count, integer, optionsJson, toJson } from "./values.js";

/** Blocks grow, so that the first move comes at once and a long loop seldom calls the module. */
const [FIRST_BLOCK, LARGEST_BLOCK] = [64, 16384];

const unpack = (packed) => ({ disk: packed >>> 16, source: (packed >>> 8) & 255, target: packed & 255 });

export class Solution {
  #native;

  constructor(puzzle, row, options) {
    this.#native = new Holder(() => new native.Solution(row, options));
    this.puzzle = puzzle;
    this.length = BigInt(this.#native.get().length());
    this.provedOptimal = this.#native.get().proved_optimal();
    Object.freeze(this);
  }

  [Symbol.iterator]() {
    return this.moves();
  }

  moves(start = 0, stop = this.length) {
    // As in a slice, a negative index counts from the end, and one past an end stops there.
    const within = (index) => (index < 0n ? 0n : index > this.length ? this.length : index);
    return this.#walk(within(this.#index(start, "start")), within(this.#index(stop, "stop")));
  }

  at(index) {
    const place = this.#index(index, "index");
    return place >= 0n && place < this.length ? this.#walk(place, place + 1n).next().value : undefined;
  }

  stateAfter(moves) {
    return JSON.parse(this.#native.get().state_after(String(integer(moves, "the number of moves"))));
  }

  indexOf(state) {
    const given = toJson(state);
    return count(this.#native.get().index_of(given));
  }

  text(options) {
    const given = optionsJson(["format", "names", "total"], options);
    return this.#native.get().text(given);
  }

  #index(given, name) {
    const index = integer(given, name);
    return index < 0n ? index + this.length : index;
  }

  *#walk(start, stop) {
    for (let size = FIRST_BLOCK; start < stop; size = Math.min(4 * size, LARGEST_BLOCK)) {
      const block = this.#native.get().block(String(start), Math.min(size, Number(stop - start)));
      for (let index = 0; index < block.length; index++) yield unpack(block[index]);
      start += BigInt(block.length);
    }
  }
}
