// JavaScript's values as JSON for the module, and back.

import { HanoiError, refuse } from "./errors.js";

/** An iterable may be endless, or a solution of 64 disks. */
const MOST_ITEMS = 2 ** 21;

/** The fields that are lengths or indexes. */
const COUNTS = new Set(["distance", "distanceLeft", "excess", "firstWasted", "index", "progress", "validMoves"]);

const isObject = (value) => typeof value === "object" && value !== null;

export function items(iterable) {
  const all = [];
  for (const item of iterable) {
    if (all.push(item) > MOST_ITEMS) {
      throw new HanoiError("limit_exceeded", `an iterable may give at most ${MOST_ITEMS} items`);
    }
  }
  return all;
}

function plain(key, value) {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  // Half of a surrogate pair, as a reply that was cut off may end in, is no text to Rust.
  if (typeof value === "string") return value.replace(/\p{Surrogate}/gu, "\ufffd");
  if (["function", "symbol"].includes(typeof value)) refuse(`${key || "the argument"} cannot be a ${typeof value}`);
  if (value instanceof Promise) refuse(`${key || "the argument"} is a promise: await it`);
  return isObject(value) && !Array.isArray(value) && Symbol.iterator in value ? items(value) : value;
}

export function toJson(value) {
  try {
    return JSON.stringify(value ?? null, plain);
  } catch (error) {
    // JSON itself refuses a value that holds itself, or is too deep or too long.
    if (error instanceof RangeError || /circular|cyclic/i.test(error.message)) refuse(error.message);
    throw error;
  }
}

/** The JSON of an argument that may be left out. */
export const optional = (value) => (value === undefined || value === null ? undefined : toJson(value));

/** JSON would make null of NaN, which stands for the default, and a rounded number is another one. */
function checkExact(value, name) {
  if (typeof value === "number" && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) {
    refuse(`${name} cannot be ${value}: give a bigint, or a number below 2 ** 53`);
  }
}

/** The options as they are, if they have only these keys. */
export function only(keys, options = {}) {
  if (!isObject(options) || Array.isArray(options)) refuse(`give an object of options, such as { ${keys[0]}: ... }`);
  for (const [key, value] of Object.entries(options)) {
    if (!keys.includes(key)) refuse(`there is no option ${key}: the options are ${keys.join(", ")}`);
    for (const part of [value].flat()) checkExact(part, key);
  }
  return options;
}

export const optionsJson = (keys, options) => toJson(only(keys, options));

/** A bigint from a bigint, or from a number that is exactly one. */
export function integer(value, name) {
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return BigInt(value);
  return refuse(`${name} must be a bigint, or a whole number below 2 ** 53`);
}

/** A count from its digits, or null. */
export const count = (digits) => (digits === undefined || digits === null ? null : BigInt(digits));

/** A report or a step, with its keys in camel case and its counts as bigints. */
export function record(value) {
  if (Array.isArray(value)) return value.map(record);
  if (!isObject(value)) return value;
  const fields = Object.entries(value).map(([name, field]) => {
    const key = name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
    return [key, COUNTS.has(key) ? count(field) : record(field)];
  });
  return Object.fromEntries(fields);
}
