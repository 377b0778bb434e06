// Turns the imports of solution.js into calls of `require`, and reports a syntax error in it.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");

const IMPORT = /^[ \t]*import\b\s*(?:([\w$\s,{}*]+?)\s*\bfrom\s*)?("[^"\n]+"|'[^'\n]+');?/gm;

/** @type {(statement: string, clause: string | undefined, name: string) => string} */
function asRequire(statement, clause = "", name) {
  const loaded = `require(${name})`;
  const declarations = (clause.match(/\{[^}]*\}|[^,\s][^,]*/g) ?? []).map((part) => {
    if (part[0] === "{") return `const ${part.replace(/\s+as\s+/g, ": ")} = ${loaded};`;
    if (part[0] === "*") return `const ${part.replace(/\*\s*as\s+/, "")} = ${loaded};`;
    return `const ${part} = ${loaded}.default ?? ${loaded};`;
  });
  const oneLine = (declarations.join(" ") || `${loaded};`).replaceAll("\n", " ");
  return oneLine + statement.replace(/[^\n]/g, ""); // Later lines keep their numbers.
}

const source = fs.readFileSync("solution.js", "utf8").replace(IMPORT, asRequire);
fs.writeFileSync("solution.js", source);
try {
  new vm.Script(source, { filename: "solution.js" });
} catch (error) {
  console.error(/** @type {Error} */ (error).stack);
  process.exitCode = 1;
}
