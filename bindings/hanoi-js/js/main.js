// The package has one copy of the module, in a file that neither imports nor exports. So a script
// tag, `import` and `require` can all load it, and it hands its names over by way of a global.

import { HanoiError } from "./errors.js";
import { Game } from "./game.js";
import { native } from "./native.js";
import { Puzzle, generate, solve } from "./puzzle.js";
import { Solution } from "./solution.js";

const names = { Game, HanoiError, PDDL_DOMAIN: native.pddl_domain(), Puzzle, Solution, generate, solve };

globalThis[Symbol.for("hanoi-js")] = names;
// A script tag and a worker's `importScripts` have no other way to get them.
if (globalThis.document?.currentScript || globalThis.importScripts) globalThis.hanoi = names;
