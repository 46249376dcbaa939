// usage: node javascript.mjs PACKAGE/index.mjs
// A loop over a solution in JavaScript, as a row for table.py.

import { equal } from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { solve } = await import(pathToFileURL(process.argv[2]));
const [DISKS, REPEATS] = [20, 7];

function* recursive(disk, source, spare, target) {
  if (disk > 1) yield* recursive(disk - 1, source, target, spare);
  yield { disk, source, target };
  if (disk > 1) yield* recursive(disk - 1, spare, source, target);
}

function timed(moves) {
  const start = performance.now();
  let sum = 0;
  for (const { disk, source, target } of moves()) sum += disk + 2 * source + target;
  return { sum, seconds: (performance.now() - start) / 1000 };
}

const best = [Infinity, Infinity];
for (let repeat = 0; repeat < REPEATS; repeat++) {
  const runs = [() => solve({ disks: DISKS }), () => recursive(DISKS, 0, 1, 2)].map(timed);
  equal(runs[0].sum, runs[1].sum);
  runs.forEach(({ seconds }, side) => (best[side] = Math.min(best[side], seconds)));
}
console.log([`JavaScript: a loop over ${DISKS} disks`, best[0], "a recursive generator", best[1], ">=1"].join("\t"));
