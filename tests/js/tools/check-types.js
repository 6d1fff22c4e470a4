// Runs `tsc --checkJs` on the scripts that biome.jsonc doesn't skip. tsc's own `exclude` won't do,
// because tsc also checks every file that an included one imports.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const withoutComments = readFileSync("biome.jsonc", "utf8").replace(/^ *\/\/.*$/gm, "");
const { includes } = JSON.parse(withoutComments).files;
const skipped = includes.filter((name) => name.startsWith("!")).map((name) => name.slice(1));

function findingsOf(project) {
  const tsc = spawnSync("node_modules/.bin/tsc", ["--project", project, "--pretty", "false"], {
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (tsc.status !== 0 && !tsc.stdout)
    throw tsc.error ?? new Error("tsc stopped without a report.");
  // A finding begins with its file's name, and its further lines are indented.
  return tsc.stdout.split(/\n(?! )/).filter(Boolean);
}

// A service worker has other globals than a page.
const findings = ["tsconfig.json", "tests/js/tools/tsconfig.worker.json"].flatMap(findingsOf);
const ours = findings.filter(
  (finding) => ![...skipped, "static/vendor/"].some((name) => finding.startsWith(name)),
);
for (const finding of ours) console.error(finding);
process.exitCode = ours.length ? 1 : 0;
