#!/usr/bin/env node
// Runs a test program built for wasm32-unknown-unknown. It cannot print there: a test that fails
// traps, and its name is in the stack trace.
import { readFileSync } from "node:fs";

Error.stackTraceLimit = 50;
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
process.exitCode = instance.exports.main(0, 0);
