/** The Tower of Hanoi, exactly. Disks count from 1, the smallest. Pegs and move indexes count from 0. */
export as namespace hanoi;

/** A whole number. One from 2 ** 53 up must be a bigint. */
export type Integer = number | bigint;
/** `0`, `"A"` or `"left"`. */
export type Peg = number | string;
/** The disks on each peg, bottom first. */
export type State = number[][];
export type ReadonlyState = readonly (readonly number[])[];
/** A tower on a peg, state text such as `"3/2,1/"`, or stacks. */
export type Placement = Peg | ReadonlyState;
/** Text; moves, lines or states; or a conversation, of which the model's last reply is read. */
export type Answer = string | Iterable<unknown> | object;
export type Format = "text" | "arrow" | "words" | "compact" | "pairs" | "csv" | "json";
export type Verdict = "solved" | "incomplete" | "illegal" | "unreadable";
export type Reason =
  | "no_such_peg"
  | "no_such_disk"
  | "same_peg"
  | "empty_peg"
  | "wrong_disk"
  | "forbidden_by_rules"
  | "larger_on_smaller"
  | "no_moves"
  | "bad_move"
  | "ambiguous";
export type ErrorKind =
  | "invalid_puzzle"
  | "invalid_argument"
  | "illegal_move"
  | "unsolvable"
  | "limit_exceeded"
  | "out_of_range";

export interface Move {
  disk: number;
  source: number;
  target: number;
}

export interface PuzzleOptions {
  /** It may be left out if the start or the goal shows every disk. */
  disks?: Integer;
  /** `"classic"` (the default), `"adjacent"`, `"cyclic"`, or the moves allowed: `"AB,BC,CA"`. */
  rules?: string;
  pegs?: Integer;
  /** By default, a tower on the first peg. */
  start?: Placement;
  /** By default, a tower on the last peg. */
  goal?: Placement;
}

export interface Limits {
  /** The most bytes for a search: by default 1 GiB, and 64 MiB for an answer. */
  maxMemory?: Integer;
}

export interface SolveOptions extends Limits {
  /** Search where the solution would otherwise be only the best known. */
  prove?: boolean;
}

export interface ReadOptions {
  /** The number of the first peg, where the answer does not show it. */
  pegBase?: 0 | 1;
  /** Read this format alone. */
  format?: Format;
  /** The pegs' names: `"x,y,z"`, or one string for each. */
  names?: string | readonly string[];
  /** Read lines of this pattern alone. */
  template?: string;
  /** Lets a state be written as a peg for each disk, in this order. */
  diskOrder?: "largest-first" | "smallest-first";
}

export interface GenerateOptions extends Limits {
  disks: Integer;
  count: Integer;
  rules?: string;
  pegs?: Integer;
  /** The fewest moves that each puzzle takes, or `[least, most]`. */
  distance?: Integer | readonly [Integer, Integer];
  /** Whether the largest disk must move. */
  allDisks?: boolean;
  seed?: Integer;
  exclude?: Iterable<Puzzle>;
  goal?: Placement;
}

/** What checking an answer finds. A field that needs a distance is null where that is not known. */
export interface Report {
  verdict: Verdict;
  solved: boolean;
  optimal: boolean | null;
  validMoves: bigint;
  /** The board after the valid moves. */
  state: State;
  fault: { index: bigint; line: number | null; reason: Reason; message: string } | null;
  distance: bigint | null;
  distanceLeft: bigint | null;
  reachable: boolean | null;
  firstWasted: bigint | null;
  excess: bigint | null;
  score: number | null;
  /** The first and last line of the moves that were read. */
  lines: [number, number] | null;
  /** How many characters precede the first move: its index in `[...text]`. */
  offset: number | null;
  /** Whether the moves are in a model's thinking, as only those of `checkEach` can be. */
  inThinking: boolean;
  pegBase: 0 | 1 | null;
  reward: number;
  rewardExact: boolean;
  notes: { kind: string; line: number; message: string }[];
}

/** One move of an answer, legal or not, and where it left the board. */
export interface Step {
  index: bigint;
  line: number | null;
  disk: number | null;
  source: number | null;
  target: number | null;
  /** Why the move is illegal, if it is. The board then stays as it is. */
  reason: Reason | null;
  state: State;
  distanceLeft: bigint | null;
  /** The distance before, less the distance after. */
  progress: bigint | null;
  /** How often this state had been reached before, counting the start. */
  visits: number | null;
  wasted: boolean | null;
}

export class HanoiError extends Error {
  private constructor();
  readonly kind: ErrorKind;
  /** Why a move was refused, if the kind is `"illegal_move"`. */
  readonly reason: Reason | null;
}

/** Rules, a start and a goal. It never changes. */
export class Puzzle {
  constructor(options: PuzzleOptions);
  constructor(disks: Integer, options?: PuzzleOptions);
  /** The puzzle of a row that `hanoi generate` wrote. Other keys are passed over. */
  static fromDict(row: object): Puzzle;
  readonly disks: number;
  readonly pegs: number;
  readonly rules: string;
  readonly start: ReadonlyState;
  readonly goal: ReadonlyState;
  toDict(): { disks: number; pegs: number; rules: string; start: State; goal: State };
  /** The problem for `PDDL_DOMAIN`. */
  toPddl(): string;
  /** The fewest moves from the start to the goal. */
  distance(options?: Limits): bigint;
  /** How many shortest solutions there are. */
  countShortest(options?: Limits): bigint;
  /** Every move that begins a shortest way, from the start or from this state. */
  hints(state?: Placement | null, options?: Limits): Move[];
  solve(options?: SolveOptions): Solution;
  /** Judges an answer. A wrong one is a report, never an error. */
  check(answer: Answer, options?: ReadOptions & Limits): Report;
  /** A report for every list of moves in the text, in order, thinking included. */
  checkEach(text: string, options?: ReadOptions & Limits): Report[];
  /** The report's reward alone, from 0 to 1. */
  reward(answer: Answer, options?: ReadOptions & Limits): number;
  /** A step for each move. It goes on past an illegal one. */
  replay(answer: Answer, options?: ReadOptions & Limits): Step[];
}

/** Moves that are made only as they are asked for. A negative index counts from the end. */
export class Solution implements Iterable<Move> {
  private constructor();
  readonly puzzle: Puzzle;
  readonly length: bigint;
  /** False if it is only the best known. */
  readonly provedOptimal: boolean;
  [Symbol.iterator](): IterableIterator<Move>;
  moves(start?: Integer, stop?: Integer): IterableIterator<Move>;
  at(index: Integer): Move | undefined;
  stateAfter(moves: Integer): State;
  /** After how many moves the state occurs, or null if it does not. */
  indexOf(state: Placement): bigint | null;
  text(options?: { format?: Format; names?: string | readonly string[]; total?: boolean }): string;
}

/** A board to make moves on, which knows how far it is from the goal. */
export class Game {
  constructor(puzzle: Puzzle, options?: Limits);
  readonly puzzle: Puzzle;
  readonly state: State;
  /** The moves made and not taken back. */
  readonly moves: Move[];
  readonly solved: boolean;
  /** An illegal move throws a `HanoiError` with its `reason`, and changes nothing. */
  move(source: Peg, target: Peg): Move;
  move(move: Move): Move;
  /** Checks text as an answer from the board as it stands, and makes its valid moves. */
  play(text: string, options?: ReadOptions): Report;
  undo(): Move | null;
  /** Begins again, at the puzzle's start or at this state. */
  reset(state?: Placement | null): void;
  legalMoves(): Move[];
  /** Every move that begins a shortest way from here. */
  hints(): Move[];
  /** The next move of a solution from here, if there is one. */
  hint(): Move | null;
  /** The fewest moves to the goal, or null if it is out of reach. */
  distanceLeft(): bigint | null;
}

export function solve(options: PuzzleOptions & SolveOptions): Solution;
export function solve(disks: Integer, options?: PuzzleOptions & SolveOptions): Solution;

/** Distinct, solvable puzzles. The same options and seed give the same ones in every language. */
export function generate(options: GenerateOptions): Puzzle[];
export function generate(disks: Integer, options: Omit<GenerateOptions, "disks">): Puzzle[];

/** The one PDDL domain, for any rules and pegs. */
export const PDDL_DOMAIN: string;
