import "./hanoi.js";

export const { Game, HanoiError, PDDL_DOMAIN, Puzzle, Solution, generate, solve } = globalThis[Symbol.for("hanoi-js")];
