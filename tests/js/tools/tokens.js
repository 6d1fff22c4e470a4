// Prints the tokens of each script in a JSON list on standard input, as a JSON list. It fails on a
// script that doesn't parse, such as one that declares a name twice.

import { readFileSync } from "node:fs";
import { parse } from "acorn";

function tokensOf(source) {
  const tokens = [];
  const onToken = ({ start, end }) => tokens.push(source.slice(start, end));
  parse(source, { ecmaVersion: "latest", sourceType: "module", onToken });
  return tokens;
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(tokensOf)));
