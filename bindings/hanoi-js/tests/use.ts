import { Game, HanoiError, type Move, Puzzle, generate, solve } from "hanoi-js";

const puzzle = new Puzzle({ disks: 3, rules: "adjacent", start: [[3, 2], [1], []] });
const moves: Move[] = [...solve({ disks: 3, prove: true })];
const length: bigint = solve(64).length;
const line: number | null | undefined = puzzle.check("A->B", { pegBase: 0 }).fault?.line;
const left: (bigint | null)[] = puzzle.replay(moves).map((step) => step.distanceLeft);
const others: Puzzle[] = generate({ disks: 5, count: 2, distance: [3, 9n], exclude: [puzzle] });

const game = new Game(puzzle);
try {
  game.move("A", 1);
  game.reset(game.state);
} catch (error) {
  if (error instanceof HanoiError && error.reason === "empty_peg") game.undo();
}

// @ts-expect-error: a length is no number.
const inexact: number = puzzle.distance();
// @ts-expect-error: there may be no hint.
game.move(game.hint());
// @ts-expect-error: no such option.
solve({ discs: 3 });
// @ts-expect-error: no such verdict.
puzzle.check(moves).verdict === "won";
