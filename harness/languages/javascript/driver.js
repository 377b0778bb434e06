// Serves the judge's requests. See docs/adding-a-language.md for the protocol.
// It never returns to the event loop, so no timer or listener of the solution ever runs.
"use strict";

const fs = require("node:fs");
const { SourceMap } = require("node:module");
const process = require("node:process"); // A solution may have a global of this name.
const { inspect } = require("node:util");
const { load } = require("./load.js");
const { furnish } = require("./prelude.js");

const MAX_DEPTH = 64;
const [script, folder, method, arity] = process.argv.splice(2);

/** The lines of a descriptor, read as they come. @param {number} descriptor */
function* lines(descriptor) {
  const chunk = Buffer.alloc(1 << 16);
  let line = "";
  for (let size; (size = fs.readSync(descriptor, chunk)) > 0; ) {
    const [rest, ...later] = chunk.toString("latin1", 0, size).split("\n");
    line += rest;
    for (const next of later) {
      yield line;
      line = next;
    }
  }
}

/** @type {(words: Iterator<string>) => any} */
function decode(words) {
  const word = words.next().value;
  const body = word.slice(1);
  if (word[0] === "a") return Array.from({ length: Number(body) }, () => decode(words));
  if (word[0] === "s") return Buffer.from(body, "hex").toString();
  return word[0] === "b" ? body === "1" : Number(body);
}

/** @type {(value: any, depth?: number) => string} */
function encode(value, depth = 0) {
  if (value === undefined || value === null) return "n";
  if (typeof value === "string") return "s" + Buffer.from(value).toString("hex");
  if (typeof value === "boolean") return `b${Number(value)}`;
  // A larger number may have been rounded, so it must not pass for a whole one.
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return `i${value}`;
  if (typeof value === "number") return `d${value}`;
  if ((Array.isArray(value) || ArrayBuffer.isView(value)) && depth < MAX_DEPTH) {
    const items = Array.from(/** @type {unknown[]} */ (value), (item) => encode(item, depth + 1));
    return [`a${items.length}`, ...items].join(" ");
  }
  const description = inspect(value, { depth: 0, breakLength: Infinity }).slice(0, 60);
  return "o" + Buffer.from(description).toString("hex");
}

/** @type {(request: string, makeOwner: () => any) => string} */
function answer(request, makeOwner) {
  const words = request.split(" ").values();
  const calls = Array.from({ length: decode(words) }, () => ({
    owner: makeOwner(),
    args: Array.from({ length: Number(arity) }, () => decode(words)),
  }));
  let value;
  const start = process.hrtime.bigint();
  for (const { owner, args } of calls) value = owner[method](...args);
  return `answer ${process.hrtime.bigint() - start} ${encode(value)}`;
}

/** Tells what was thrown, in TypeScript's own lines if there is a map. @param {unknown} error */
function describe(error) {
  const report = error instanceof Error ? String(error.stack) : `Uncaught ${inspect(error)}`;
  if (!fs.existsSync(`${script}.map`)) return report;
  const map = new SourceMap(JSON.parse(fs.readFileSync(`${script}.map`, "utf8")));
  return report.replace(/solution\.js:(\d+):(\d+)/g, (place, line, column) => {
    const entry = map.findEntry(line - 1, column - 1);
    if (!("originalLine" in entry)) return place;
    return `${entry.originalSource}:${entry.originalLine + 1}:${entry.originalColumn + 1}`;
  });
}

try {
  const owners = load(script, method, furnish(folder));
  fs.writeFileSync(4, `ready ${encode(owners.map(({ name }) => name))}\n`);
  for (const request of lines(3)) fs.writeFileSync(4, answer(request, owners[0].make) + "\n");
  process.exit(0);
} catch (error) {
  fs.writeFileSync(2, describe(error) + "\n");
  process.exit(1);
}
