import { refuse } from "./errors.js";
import { native } from "./native.js";
import { Solution } from "./solution.js";
import { items, only, optional, optionsJson, record, toJson } from "./values.js";

const PUZZLE = ["disks", "rules", "pegs", "start", "goal"];
export const LIMITS = ["maxMemory"];
export const READING = ["pegBase", "format", "names", "template", "diskOrder"];
const CHECKING = [...READING, ...LIMITS];
const SOLVING = ["prove", ...LIMITS];
const GENERATING = ["disks", "count", "rules", "pegs", "distance", "allDisks", "seed", "exclude", "goal", ...LIMITS];

const frozen = (stacks) => Object.freeze(stacks.map(Object.freeze));

/** The options of a call that may give the number of disks before them, as in Python. */
function withDisks(keys, first, second) {
  const isNumber = ["number", "bigint"].includes(typeof first);
  return only(keys, isNumber ? { disks: first, ...second } : first);
}

/** A puzzle as the module takes it. */
export function rowOf(puzzle) {
  return puzzle instanceof Puzzle ? JSON.stringify(puzzle) : refuse("give a Puzzle, such as new Puzzle({ disks: 3 })");
}

export class Puzzle {
  constructor(first, second) {
    const row = native.from_dict(toJson(withDisks(PUZZLE, first, second)));
    const { disks, pegs, rules, start, goal } = JSON.parse(row);
    Object.freeze(Object.assign(this, { disks, pegs, rules, start: frozen(start), goal: frozen(goal) }));
  }

  static fromDict(row) {
    return new Puzzle(JSON.parse(native.from_dict(toJson(row))));
  }

  toDict() {
    return JSON.parse(rowOf(this));
  }

  toPddl() {
    return native.to_pddl(rowOf(this));
  }

  distance(options) {
    return BigInt(native.distance(rowOf(this), optionsJson(LIMITS, options)));
  }

  countShortest(options) {
    return BigInt(native.count_shortest(rowOf(this), optionsJson(LIMITS, options)));
  }

  hints(state, options) {
    return JSON.parse(native.hints(rowOf(this), optional(state), optionsJson(LIMITS, options)));
  }

  solve(options) {
    return new Solution(this, rowOf(this), optionsJson(SOLVING, options));
  }

  check(answer, options) {
    return record(JSON.parse(native.check(rowOf(this), toJson(answer), optionsJson(CHECKING, options))));
  }

  checkEach(text, options) {
    return record(JSON.parse(native.check_each(rowOf(this), toJson(text), optionsJson(CHECKING, options))));
  }

  reward(answer, options) {
    return native.reward(rowOf(this), toJson(answer), optionsJson(CHECKING, options));
  }

  replay(answer, options) {
    const steps = native.replay(rowOf(this), toJson(answer), optionsJson(CHECKING, options));
    return steps.map((step) => record(JSON.parse(step)));
  }
}

export function solve(first, second) {
  const { prove, maxMemory, ...puzzle } = withDisks([...PUZZLE, ...SOLVING], first, second);
  return new Puzzle(puzzle).solve({ prove, maxMemory });
}

export function generate(first, second) {
  const { exclude, ...rest } = withDisks(GENERATING, first, second);
  if (!(exclude ?? [])[Symbol.iterator]) refuse("exclude must be a list of Puzzles");
  return native.generate(toJson(rest), items(exclude ?? []).map(rowOf)).map((row) => new Puzzle(JSON.parse(row)));
}
