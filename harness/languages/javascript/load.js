// Runs a solution as a plain script, and finds the places that have the method.
"use strict";

const fs = require("node:fs");
const process = require("node:process");
const vm = require("node:vm");
const { withoutImports } = require("./imports.js");

/** @typedef {{name: string, make: () => unknown}} Owner A free function's has no name. */

const DECLARED_NAME = /(?<=\b(?:class|function|var|let|const)\s+)(?!_\b)[\w$]+/g;
const READS_INPUT = /\bstdin\b|\bread(?:File)?Sync\(\s*0\b/;

/** A script may end by exiting or by reading input. Its definitions stand all the same.
 * @type {(source: string, filename: string) => void} */
function run(source, filename) {
  const script = new vm.Script(withoutImports(source), { filename });
  const exit = process.exit;
  const exited = Symbol("exited");
  process.exit = () => {
    throw exited;
  };
  try {
    script.runInThisContext({ displayErrors: false });
  } catch (error) {
    const lacksModule = Object(error).code === "MODULE_NOT_FOUND";
    if (error !== exited && (lacksModule || !READS_INPUT.test(source))) throw error;
  } finally {
    process.exit = exit;
  }
}

/** Only evaluation reaches a top-level `let`, `const` or `class`. @param {string} name */
function topLevel(name) {
  try {
    return vm.runInThisContext(name);
  } catch {
    return undefined;
  }
}

/** The way to get an object with the method from `value`, if it is a class or a namespace.
 * @type {(value: any, method: string) => Owner["make"] | undefined} */
function maker(value, method) {
  const isClass = typeof value === "function";
  if (Object.hasOwn(Object(value), method) && typeof value[method] === "function") {
    return isClass || value.constructor === Object ? () => value : undefined;
  }
  const field = new RegExp(`(?:^class\\b[^]*\\s|\\bthis\\.)${method}\\s*=`);
  const hasField = isClass && field.test(Function.prototype.toString.call(value));
  const hasMethod = isClass && method in Object(value.prototype);
  return hasField || hasMethod ? () => new value() : undefined;
}

/** The owners of `method` in the file `script`. A free function hides all others.
 * @type {(script: string, method: string, module: {exports: any}) => Owner[]} */
exports.load = (script, method, module) => {
  const source = fs.readFileSync(script, "utf8");
  run(source, script);

  const exported = Object(module.exports);
  const candidates = [
    ["", { [method]: topLevel(method) ?? (exported.name === method ? exported : undefined) }],
    ...Array.from(new Set(source.match(DECLARED_NAME)), (name) => [name, topLevel(name)]),
    ...Object.entries(exported),
    [typeof exported === "function" ? exported.name : "", exported],
  ];
  /** One method under two names is one owner. @type {Map<unknown, Owner>} */
  const owners = new Map();
  for (const [name, value] of candidates) {
    const make = maker(value, method);
    const key = make && (value[method] ?? value);
    if (make && !owners.has(key)) owners.set(key, { name, make });
  }
  const free = [...owners.values()].find(({ name }) => name === "");
  return free ? [free] : [...owners.values()];
};
