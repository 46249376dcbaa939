import { deepEqual, equal, notDeepEqual, throws } from "node:assert/strict";
import { test } from "node:test";

import { Game, PDDL_DOMAIN, Puzzle, generate, solve } from "hanoi-js";

const move = (disk, source, target) => ({ disk, source, target });

function* recursive(disk, source, spare, target) {
  if (disk === 0) return;
  yield* recursive(disk - 1, source, target, spare);
  yield move(disk, source, target);
  yield* recursive(disk - 1, spare, source, target);
}

test("a solution is the textbook's, across its blocks and in any range", () => {
  const [solution, expected] = [solve({ disks: 16 }), [...recursive(16, 0, 1, 2)]];
  deepEqual([...solution], expected);
  for (const range of [[60, 400], [-3], [5, 2], [-1e9, 3], [65530, 1e9]]) {
    deepEqual([...solution.moves(...range)], expected.slice(...range));
  }
  for (const index of [0, -1, 65534, 65535, -65536]) deepEqual(solution.at(index), expected.at(index));
});

test("a long solution is lazy", () => {
  const solution = solve({ disks: 4096 });
  const [first] = solution;
  deepEqual([solution.length, first], [2n ** 4096n - 1n, move(1, 0, 1)]);
  deepEqual(solution.at(2n ** 4095n - 1n), move(4096, 0, 2));
  equal(solution.indexOf(solution.stateAfter(3n ** 2000n)), 3n ** 2000n);
  equal(solution.indexOf("B"), null);
});

test("the number of disks may come first", () => {
  const rules = "adjacent";
  deepEqual([new Puzzle(3, { rules }).distance(), solve(3, { rules }).length], [26n, 26n]);
  deepEqual(generate(3, { count: 2 }), generate({ disks: 3, count: 2 }));
});

test("a solution says whether it is proved", () => {
  equal(solve({ disks: 9, pegs: 5 }).provedOptimal, false);
  equal(solve({ disks: 9, pegs: 5, prove: true }).provedOptimal, true);
});

test("a solution as text is read back", () => {
  const solution = solve(2);
  equal(solution.text({ format: "compact", names: ["x", "y", "z"] }), "move1 x->y\nmove2 x->z\nmove1 y->z\n");
  equal(solution.puzzle.check(solution.text({ total: true })).optimal, true);
});

test("a puzzle is frozen, and survives JSON", () => {
  const puzzle = new Puzzle({ start: "3/2,1/", goal: [[2, 1], [3], []] });
  deepEqual([puzzle.distance(), puzzle.countShortest()], [5n, 1n]);
  deepEqual(puzzle.hints("2/3/1"), [move(1, 2, 0)]);
  deepEqual(Puzzle.fromDict({ id: 7, ...JSON.parse(JSON.stringify(puzzle)) }), puzzle);
  deepEqual(new Puzzle(puzzle.toDict()), puzzle);
  throws(() => puzzle.start[0].pop(), TypeError);
  equal(puzzle.toPddl().match(/\(:domain (\S+)\)/)[1], PDDL_DOMAIN.match(/\(domain (\S+)\)/)[1]);
});

test("an answer may be moves, lines or a conversation", () => {
  const puzzle = new Puzzle(2);
  const text = "A->B, A->C, B->C";
  const chat = [{ role: "user", content: "Solve it." }, { role: "assistant", content: `${text}\n\ud83d` }];
  const numbers = [Uint8Array.of(0, 1), [2n, 0n, 2n], ["B", "C"]];
  for (const answer of [text, text.split(", "), puzzle.solve(), numbers, chat]) {
    deepEqual([puzzle.check(answer).optimal, puzzle.reward(answer)], [true, 1]);
  }
  equal(puzzle.check([[1, 2], [1, 3], [2, 3]], { pegBase: 1 }).solved, true);
  for (const answer of [null, 7, [[0, NaN]], { prompt: text }]) equal(puzzle.reward(answer), 0);
});

test("a report is plain data, with bigints at any size", () => {
  const report = new Puzzle(64).check("A->B\nA->B");
  deepEqual(structuredClone(report), report);
  deepEqual([report.distance, report.validMoves, report.excess], [2n ** 64n - 1n, 1n, 0n]);
  deepEqual([report.fault.index, report.fault.line, report.fault.reason], [1n, 2, "larger_on_smaller"]);
});

test("a replay goes on past an illegal move", () => {
  const moves = [move(1, 0, 1), move(2, 0, 1), move(1, 1, 0)];
  for (const answer of [moves, [[0, 1], [0, 1], [1, 0]], "A->B\nA->B\nB->A"]) {
    const steps = new Puzzle(2).replay(answer);
    deepEqual(
      steps.map((step) => [step.index, step.reason, step.distanceLeft, step.progress, step.visits]),
      [[0n, null, 2n, 1n, 0], [1n, "larger_on_smaller", 2n, null, null], [2n, null, 3n, -1n, 1]],
    );
  }
});

test("every list of a text has its report", () => {
  const text = "<think>🤔\nA->C</think>A->B";
  const found = ({ solved, inThinking, offset }) => [solved, inThinking, [...text].slice(offset, offset + 4).join("")];
  deepEqual(new Puzzle(1).checkEach(text).map(found), [[true, true, "A->C"], [false, false, "A->B"]]);
  deepEqual(new Puzzle(1).checkEach("No idea."), []);
});

test("an answer may be states", () => {
  const solution = solve(2);
  equal(solution.puzzle.check("00,10,12,22", { diskOrder: "smallest-first" }).optimal, true);
  equal(solution.puzzle.check([0, 1, 2, 3].map((moves) => solution.stateAfter(moves))).optimal, true);
});

test("a game is played, undone and reset", () => {
  const game = new Game(new Puzzle(3));
  deepEqual([game.undo(), game.legalMoves()], [null, [move(1, 0, 1), move(1, 0, 2)]]);
  deepEqual([game.move("A", "B"), game.distanceLeft()], [move(1, 0, 1), 7n]);
  throws(() => game.move(0, 1), { kind: "illegal_move", reason: "larger_on_smaller" });
  deepEqual([game.undo(), game.hints()], [move(1, 0, 1), [move(1, 0, 2)]]);
  equal(game.play("A->C, A->B").validMoves, 2n);
  while (!game.solved) game.move(game.hint());
  deepEqual([game.moves, game.hint()], [[...recursive(3, 0, 1, 2)], null]);
  game.reset("1//3,2");
  deepEqual([game.state, game.moves, game.distanceLeft()], [[[1], [], [3, 2]], [], 1n]);
});

test("a goal out of reach has no distance", () => {
  const game = new Game(new Puzzle({ disks: 2, rules: "AB,BC" }));
  deepEqual([game.distanceLeft(), game.hint(), game.hints()], [null, null, []]);
});

test("a game and a solution outlast thousands of others", () => {
  const puzzle = new Puzzle(3);
  const [game, solution] = [new Game(puzzle), solve(3)];
  game.reset("B");
  game.move("B", "C");
  for (let count = 0; count < 3000; count++) new Game(puzzle);
  deepEqual([game.undo(), game.state], [move(1, 1, 2), [[], [3, 2, 1], []]]);
  deepEqual([...solution], [...recursive(3, 0, 1, 2)]);
});

test("generate leaves out what is excluded", () => {
  const options = { disks: 5, count: 1, distance: 9, seed: 1 };
  const first = generate(options);
  equal(first[0].distance(), 9n);
  notDeepEqual(generate({ ...options, exclude: new Set(first) }), first);
});
