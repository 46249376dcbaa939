import { equal } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { Game, Puzzle, generate, solve } from "hanoi-js";

import { refused } from "./support.js";

const puzzle = new Puzzle(3);
const [game, solution] = [new Game(puzzle), solve(3)];
const circle = [];
circle.push(circle);

test("bad input is a HanoiError that names the cause", () => {
  for (const [call, kind, message] of [
    [() => new Puzzle(), "invalid_puzzle", /number of disks/],
    [() => new Puzzle({ disks: -1 }), "invalid_puzzle", /disks.*-1/],
    [() => new Puzzle({ disks: 2.5 }), "invalid_puzzle", /disks.*2\.5/],
    [() => new Puzzle({ disks: 2 ** 32 + 3 }), "limit_exceeded", /4,?096/],
    [() => new Puzzle({ disks: 3, pegs: NaN }), "invalid_argument", /pegs.*NaN/],
    [() => new Puzzle({ disks: 3, rule: "cyclic" }), "invalid_argument", /no option rule\b/],
    [() => new Puzzle({ disks: 3, goal: 2 ** 32 + 1 }), "invalid_puzzle", /goal/],
    [() => new Puzzle(null), "invalid_argument", /object of options/],
    [() => new Game({ disks: 3 }), "invalid_argument", /give a Puzzle/],
    [() => puzzle.hints("2,1//"), "invalid_puzzle", /disk/],
    [() => puzzle.check("A->C", { format: "morse" }), "invalid_argument", /morse/],
    [() => puzzle.check(circle), "invalid_argument", /circular/],
    [() => puzzle.check(() => "A->C"), "invalid_argument", /function/],
    [() => puzzle.check(Promise.resolve("A->C")), "invalid_argument", /await/],
    [() => puzzle.distance({ maxMemory: -1 }), "invalid_argument", /maxMemory/],
    [() => solution.at(2 ** 53), "invalid_argument", /bigint/],
    [() => solution.stateAfter(8), "out_of_range", /7/],
    [() => solution.stateAfter(-1), "invalid_argument", /-1/],
    [() => game.move("A", "D"), "illegal_move", /D/],
    [() => game.move(2 ** 32, 1), "illegal_move", /4294967296/],
    [() => game.move(2, "A", "B"), "illegal_move", /disk 2/],
    [() => game.move("A"), "illegal_move", /source, target/],
    [() => generate({ disks: 3 }), "invalid_argument", /count/],
    [() => generate({ disks: 3, count: 1, seed: 2n ** 64n }), "invalid_argument", /seed/],
    [() => generate({ disks: 3, count: 1, distance: [1, 2 ** 60] }), "invalid_argument", /distance/],
  ]) {
    refused(call, kind, message);
  }
  equal(game.moves.length, 0);
});

test("past a limit there is an error, and the module goes on working", () => {
  const wide = new Puzzle({ start: "16,11,6,1/15,10,5/14,9,4/13,8,3/12,7,2" });
  const limits = { maxMemory: 1 << 20 };
  const wideGame = new Game(wide, limits);
  refused(() => wide.distance(limits), "limit_exceeded", /1 MiB/);
  refused(() => wideGame.hint(), "limit_exceeded", /1 MiB/);
  refused(() => solve(64).text(), "limit_exceeded");
  refused(() => new Puzzle(64).check(solve(64)), "limit_exceeded");
  refused(() => generate({ disks: 30, count: 2 ** 40 }), "limit_exceeded");
  equal(wideGame.move("A", "B").disk, 1);
  equal(new Puzzle({ disks: 3, pegs: 4, rules: "adjacent" }).distance(limits), 19n);
});

test("a search that the system refuses memory is an error too", () => {
  const program = `
    const { Puzzle } = require("hanoi-js");
    const start = "15,1/14,2/13,3/12/11/10/9/8/7/6/5/4";
    try {
      new Puzzle({ start }).distance({ maxMemory: 2 ** 40 });
    } catch (error) {
      console.log(error.kind, new Puzzle({ start: "9,8,7,6,5,4,3,2///1" }).solve().provedOptimal);
    }`;
  const printed = execFileSync(process.execPath, ["--wasm-max-mem-pages=512", "-e", program]);
  equal(String(printed), "limit_exceeded true\n");
});
