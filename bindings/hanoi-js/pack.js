// usage: node pack.js BUILD VERSION DIST
// Bundles js/ with what wasm-bindgen wrote to BUILD, and packs it with package/ into DIST.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

import * as zstd from "@bokuweb/zstd-wasm";
import { build } from "esbuild";

const [built, version, dist] = [resolve(process.argv[2]), process.argv[3], resolve(process.argv[4])];
const here = (path) => join(import.meta.dirname, path);
const staged = join(built, "package");

rmSync(staged, { recursive: true, force: true });
cpSync(here("package"), staged, { recursive: true });
cpSync(here("../../LICENSE"), join(staged, "LICENSE"));
cpSync(here("node_modules/fzstd/LICENSE"), join(staged, "LICENSE.fzstd"));
cpSync(here("../../docs/javascript.md"), join(staged, "README.md"));
const manifest = JSON.parse(readFileSync(here("package/package.json"), "utf8"));
writeFileSync(join(staged, "package.json"), JSON.stringify({ ...manifest, version }, null, 2));

// In base64 the module would gzip to over half as much again as it does compressed beforehand.
const compressed = join(built, "hanoi.wasm.zst");
await zstd.init();
writeFileSync(compressed, zstd.compress(readFileSync(join(built, "hanoi_js_bg.wasm")), 19));

await build({
  entryPoints: [here("js/main.js")],
  outfile: join(staged, "hanoi.js"),
  bundle: true,
  format: "iife",
  target: "es2022",
  // The comments that name each source would carry the paths of the build.
  minifyWhitespace: true,
  keepNames: true,
  loader: { ".zst": "binary" },
  alias: { "#glue": join(built, "hanoi_js.js"), "#wasm": compressed, "#errors": here("js/errors.js") },
});

mkdirSync(dist, { recursive: true });
execFileSync("npm", ["pack", "--silent", "--pack-destination", dist], { cwd: staged });
