require("./hanoi.js");

module.exports = globalThis[Symbol.for("hanoi-js")];
