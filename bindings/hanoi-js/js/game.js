import { Holder, native } from "./native.js";
import { LIMITS, READING, rowOf } from "./puzzle.js";
import { count, optional, optionsJson, record, toJson } from "./values.js";

export class Game {
  #native;
  /** The state of the last reset, as JSON, and the moves made when the native game was last freed. */
  #first;
  #saved = [];

  constructor(puzzle, options) {
    const [row, limits] = [rowOf(puzzle), optionsJson(LIMITS, options)];
    const make = () => {
      const game = new native.Game(row, limits);
      if (this.#first) game.reset(this.#first);
      for (const { source, target } of this.#saved) game.make_move(`[${source},${target}]`);
      return game;
    };
    this.#native = new Holder(make, (game) => (this.#saved = JSON.parse(game.moves())));
    Object.defineProperty(this, "puzzle", { value: puzzle, enumerable: true });
  }

  get state() {
    return JSON.parse(this.#native.get().state());
  }

  get moves() {
    return JSON.parse(this.#native.get().moves());
  }

  get solved() {
    return this.#native.get().solved();
  }

  move(...parts) {
    const move = toJson(parts.length === 1 ? parts[0] : parts);
    return JSON.parse(this.#native.get().make_move(move));
  }

  play(text, options) {
    const given = [toJson(text), optionsJson(READING, options)];
    return record(JSON.parse(this.#native.get().play(...given)));
  }

  undo() {
    return JSON.parse(this.#native.get().undo());
  }

  reset(state) {
    const first = optional(state);
    this.#native.get().reset(first);
    this.#first = first;
  }

  legalMoves() {
    return JSON.parse(this.#native.get().legal_moves());
  }

  hints() {
    return JSON.parse(this.#native.get().hints());
  }

  hint() {
    return JSON.parse(this.#native.get().hint());
  }

  distanceLeft() {
    return count(this.#native.get().distance_left());
  }
}
