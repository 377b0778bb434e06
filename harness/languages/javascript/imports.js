// Turns import statements into calls of `require`, so that a module can run as a script.
"use strict";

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

/** @type {(source: string) => string} */
exports.withoutImports = (source) => source.replace(IMPORT, asRequire);
