import { ok, throws } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { HanoiError } from "hanoi-js";

export const inRepository = (path) => join(process.env.HANOI_ROOT, path);
export const read = (path) => readFileSync(inRepository(path), "utf8");
export const tool = (name) => inRepository(`bindings/hanoi-js/node_modules/.bin/${name}`);

export function refused(call, kind, message = /./) {
  throws(call, (error) => {
    ok(error instanceof HanoiError && error.kind === kind, `${call}: ${error.kind}, ${error}`);
    ok(message.test(error.message), `${call}: ${error}`);
    return true;
  });
}
