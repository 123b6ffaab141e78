// Gathers the licences of the crates in a release binary into LICENSE-THIRD-PARTY.
// With --check, it fails if that file is stale.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const FILE = "LICENSE-THIRD-PARTY";
const TARGETS = ["x86_64-unknown-linux-gnu", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"];

interface Crate {
  name: string;
  version: string;
  authors: string[];
  license: string | null;
  source: string | null;
  manifest_path: string;
}

const cargo = (...args: string[]): string =>
  execFileSync("cargo", [...args, "--locked", "--quiet"], { encoding: "utf8", maxBuffer: 2 ** 28 });

function linkedCrates(): Crate[] {
  const targets = TARGETS.flatMap((target) => ["--target", target]);
  const tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", ...targets);
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const platforms = TARGETS.flatMap((target) => ["--filter-platform", target]);
  const { packages } = JSON.parse(cargo("metadata", "--format-version=1", ...platforms)) as {
    packages: Crate[];
  };
  return packages.filter(
    ({ name, version, source }) => source && linked.has(`${name} v${version}`),
  );
}

/** Where a crate offers MIT among others, that is the one taken. */
function licenceText({ manifest_path, license, authors }: Crate): string {
  const folder = dirname(manifest_path);
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => entry.name)
    .sort();
  const mit = files.filter((name) => /mit/i.test(name));
  const taken = mit.length > 0 && !license?.includes(" AND ") ? mit : files;
  const texts = taken.map((name) => readFileSync(join(folder, name), "utf8"));
  const by = authors.map((author) => author.replace(/ *<.*>/, "")).join(", ") || "its authors";
  const text = texts.join("\n") || `By ${by}, under ${license ?? "no stated licence"}.`;
  return text.replace(/[ \t\r]+$/gm, "").trim();
}

const cratesByText = new Map<string, Set<string>>();
for (const crate of linkedCrates()) {
  const text = licenceText(crate);
  cratesByText.set(text, (cratesByText.get(text) ?? new Set()).add(crate.name));
}
const fresh = [...cratesByText]
  .map(([text, names]) => `-------- ${[...names].sort().join(", ")}\n\n${text}\n`)
  .sort()
  .join("\n");

if (!process.argv.includes("--check")) {
  writeFileSync(FILE, fresh);
} else if (readFileSync(FILE, "utf8") !== fresh) {
  console.error(`${FILE} is stale: run npx tsx scripts/licences.ts`);
  process.exitCode = 1;
}
