import { match } from "node:assert/strict";
import { execFile, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFile } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

import { tool } from "./support.js";

const run = promisify(execFile);
const PLAYED = /<output>2 larger_on_smaller 1 0 solved<\/output>/;

const names = [process.env.CHROMIUM, "chromium", "chromium-browser", "google-chrome"];
const chromium = names.find((name) => name && !spawnSync(name, ["--version"]).error);
const skip = !chromium && process.env.CI !== "true" && "no chromium on PATH; install it, or set CHROMIUM";

async function rendered(url) {
  const flags = [
    ...["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"],
    ...["--disable-background-networking", "--disable-component-update"],
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    `--user-data-dir=${resolve(mkdtempSync("profile-"))}`,
    // Chromium does not start as root with its sandbox on.
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  return (await run(chromium ?? "chromium", [...flags, "--dump-dom", url], { timeout: 120_000 })).stdout;
}

test("a game from a script tag, on a page opened from disk", { skip }, async () => {
  match(await rendered(pathToFileURL("page/script.html").href), PLAYED);
});

test("a game in a Vite build", { skip }, async (context) => {
  await run(tool("vite"), ["build", "page"]);
  const server = createServer(({ url }, response) => {
    response.setHeader("Content-Type", url.endsWith(".js") ? "text/javascript" : "text/html");
    readFile(`page/dist${url}`, (error, body) => response.writeHead(error ? 404 : 200).end(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close());
  match(await rendered(`http://127.0.0.1:${server.address().port}/index.html`), PLAYED);
});
