// The values that the other languages are held to.

import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";

import { Puzzle, generate } from "hanoi-js";

import { read, refused } from "./support.js";

function vectors(wanted) {
  const lines = read("tests/vectors.tsv").split("\n");
  const rows = lines.map((line) => line.split("\t")).filter(([kind]) => kind === wanted);
  ok(rows.length > 0);
  return rows.map(([, rules, pegs, disks, start, goal, ...expected]) => {
    return [{ rules, pegs: Number(pegs), disks: Number(disks), start, goal }, ...expected];
  });
}

const written = (moves) => moves.map((m) => `${m.disk},${m.source},${m.target}`).join(" ") || "-";

test("the vectors for solving", () => {
  for (const [options, distance, hints, index, move, state] of vectors("solve")) {
    const puzzle = new Puzzle(options);
    const solution = puzzle.solve();
    deepEqual([puzzle.distance(), solution.length], [BigInt(distance), BigInt(distance)]);
    equal(written(puzzle.hints()), hints);
    if (index === "-") continue;
    equal(written([solution.at(BigInt(index))]), move);
    equal(solution.stateAfter(BigInt(index)).join("/"), state);
    equal(solution.indexOf(state), BigInt(index));
  }
});

test("the vectors for refusing", () => {
  const kinds = { invalid: "invalid_puzzle", limit: "limit_exceeded", unsolvable: "unsolvable" };
  for (const [options, kind] of vectors("refuse")) {
    refused(() => new Puzzle(options).solve(), kinds[kind]);
  }
});

test("the vectors for checking", () => {
  for (const [options, answer, verdict, valid, left, reason] of vectors("check")) {
    const report = new Puzzle(options).check(answer);
    deepEqual(
      [report.verdict, report.validMoves, report.distanceLeft, report.fault?.reason ?? "-"],
      [verdict, BigInt(valid), BigInt(left), reason],
    );
  }
});

/** The options and the hash of each case in the core's test of seeds. */
function* pinned() {
  const CASE = /\(\((\d+), (\d+), "(.*?)", "(.*?)", (\w+), (\d+)\),(?: "([^ ]*)",)?\s+".*?", (0x\w+)\)/g;
  const source = read("crates/hanoi-core/tests/generate_pinned.rs").replace("u64::MAX", 2n ** 64n - 1n);
  for (const group of source.split(/^(?= +pinned\(|fn one_goal)/m).slice(1)) {
    const seed = BigInt(group.match(/(?:pinned\(|sample\(case, )(\d+)/)[1]);
    for (const [, disks, pegs, rules, range, allDisks, count, goal, hash] of group.matchAll(CASE)) {
      const [least, most = least] = range.split("..").map(BigInt);
      const distance = range ? [least, most] : undefined;
      const sizes = { disks: Number(disks), pegs: Number(pegs), count: Number(count) };
      yield [{ ...sizes, rules, distance, allDisks: allDisks === "true", goal, seed }, BigInt(hash)];
    }
  }
}

function letters(stacks) {
  const pegs = [];
  stacks.forEach((stack, peg) => stack.forEach((disk) => (pegs[disk - 1] = "ABCDEFGHI"[peg])));
  return pegs.join("");
}

function fnv1a(text) {
  const mix = (hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return Buffer.from(text).reduce(mix, 0xcbf29ce484222325n);
}

test("the pinned seeds", () => {
  const cases = [...pinned()];
  ok(cases.length >= 53, `only ${cases.length} cases were read`);
  for (const [options, hash] of cases) {
    // Some have too many disks for a search to tell the distance that was asked for.
    const [least, most] = options.distance ?? [];
    const distance = (puzzle) => (least && least === most ? least : puzzle.distance());
    const line = (puzzle) => `${letters(puzzle.start)} ${letters(puzzle.goal)} ${distance(puzzle)}\n`;
    equal(fnv1a(generate(options).map(line).join("")), hash, Object.values(options).join(" "));
  }
});
