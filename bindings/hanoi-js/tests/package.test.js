import { deepEqual, equal, ok } from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";

import * as hanoi from "hanoi-js";

import { read, tool } from "./support.js";

test("the package is small, and brings nothing with it", () => {
  const { size } = statSync(process.env.HANOI_PACKAGE);
  ok(size <= 400_000, `${size} bytes`);
  deepEqual(readdirSync("node_modules").filter((name) => name[0] !== "."), ["hanoi-js"]);
});

test("require gives what import does, and neither takes a global name", () => {
  deepEqual(createRequire(import.meta.url)("hanoi-js"), { ...hanoi });
  equal(globalThis.hanoi, undefined);
});

function typeCheck(...files) {
  for (const module of ["nodenext", "preserve"]) {
    const flags = ["--noEmit", "--strict", "--target", "es2022", "--module", module];
    const { status, stdout } = spawnSync(tool("tsc"), [...flags, ...files], { encoding: "utf8" });
    equal(status, 0, stdout);
  }
}

test("a use of the package type-checks", () => typeCheck("use.ts"));

test("the types of plain data are those of the values", () => {
  const puzzle = new hanoi.Puzzle(3);
  const answers = ["A->C\nA->C", "1. A->B\n2. B->C", `${puzzle.solve().text()}Total: 8 moves`, ""];
  const literal = (value) => {
    const marked = JSON.stringify(value, (_, part) => (typeof part === "bigint" ? `<${part}n>` : part));
    return marked.replace(/"<(-?\d+n)>"/g, "$1");
  };
  const lines = [
    `import type { Report, Step } from "hanoi-js";`,
    `const reports: Report[] = ${literal(answers.map((answer) => puzzle.check(answer)))};`,
    `const steps: Step[] = ${literal(puzzle.replay([[0, 1], [0, 1], [1, 0]]))};`,
  ];
  writeFileSync("values.ts", lines.join("\n"));
  typeCheck("values.ts");
});

// In the manual, `expression; // value` is a claim.
for (const page of ["README.md", "README.zh.md", "docs/javascript.md"]) {
  test(`the JavaScript in ${page}`, async () => {
    const blocks = [...read(page).matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
    ok(blocks.length > 0);
    const code = blocks.join("").replace(/^(.+); +\/\/ (.+)$/gm, "deepEqual($1, $2);");
    const file = `./${page.replace("/", "-")}.js`;
    writeFileSync(file, `import { deepEqual } from "node:assert/strict";\n${code}`);
    await import(file);
  });
}
