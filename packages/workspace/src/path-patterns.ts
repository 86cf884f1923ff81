// The files that a record speaks of.

import { firstIndex } from "@decisions/markdown/internal";
import type { Decision } from "@decisions/parser";
import { constraintsOf } from "@decisions/parser";
import type { Config, FileReader } from "@decisions/schema";
import { fileSpelledAsIn, plainPath, posix } from "@decisions/schema/internal";
import { globMatcher } from "./glob.lazy.ts";

const LONGEST_PATH = 1_000;

/** The paths that a text names in passing: `src/api/`, src/lock.ts, `vite.config.ts`. */
export function namedPaths(text: string): string[] {
  const words = text.match(/(?<![\w@.*/:~-])[\w@.*-]{0,200}(?:\/|\.(?=\S))[\w@.*/-]{0,300}/g) ?? [];
  const paths = words.map((word) => word.replace(/\.+$|^(?:\.{0,2}\/)+|^\*\*(?!\/)|(?<!\/)\*\*$/g, ""));
  return [...new Set(paths)].filter((path) => /[a-z]{2}/i.test(path) && /\/|\.[a-z]\w{0,9}$/i.test(path));
}

export interface PathPattern {
  /** The part before any wildcard. */
  base: string;
  isGlob: boolean;
  matches(path: string): boolean;
}

/**
 * A file matches itself, a folder all that is under it, and a glob what it or a folder above it matches. The pattern
 * starts in `folder`, whose own name is never a glob.
 */
export function pathPattern(source: string, folder = "."): PathPattern {
  const { base, isGlob, matches } = patternInFolder(source);
  if (folder === ".") return { base, isGlob, matches };
  const start = `${folder.normalize("NFC")}/`;
  const matchesInside = (path: string): boolean => path.startsWith(start) && matches(path.slice(start.length));
  return { base: start + base, isGlob, matches: (path) => matchesInside(path.normalize("NFC")) };
}

function patternInFolder(source: string): PathPattern {
  const pattern = source
    .normalize("NFC")
    .replace(/\\(?=\w)/g, "/")
    .replace(/^(?:\.?\/)+|\/$|\/\*\*(?:\/\*)?$/g, "");
  const within = (path: string): boolean =>
    pattern === "" || pattern === "." || path === pattern || path.startsWith(`${pattern}/`);
  const wild = pattern.search(/[*?{]/);
  // Each further star multiplies what a failing match costs.
  const tame = pattern.length <= LONGEST_PATH && pattern.split(/[/,]/).every((name) => name.split(/\*+/).length <= 5);
  if (wild < 0 || !tame)
    return { base: pattern === "." ? "" : pattern, isGlob: false, matches: (path) => within(path.normalize("NFC")) };
  let glob: ((path: string) => boolean) | undefined;
  const base = pattern.slice(0, pattern.lastIndexOf("/", wild) + 1);
  // Every match holds the longest run of plain characters, and most paths can be told by that alone.
  const [clue = ""] = pattern
    .replace(/\{.*\}/, "*")
    .split(/\/?\*\*\/?|[^\w./-]/)
    .sort((a, b) => b.length - a.length);
  const matches = (path: string): boolean => {
    const normal = path.includes(clue) ? path.normalize("NFC") : undefined;
    if (!normal?.startsWith(base)) return false;
    // Parentheses and square brackets are folder names in some frameworks, and never meant as a pattern.
    const escaped = pattern.replace(/[()[\]|]/g, "\\$&");
    glob ??= globMatcher(pattern.endsWith("*") ? [escaped] : [escaped, `${escaped}/**`]);
    return within(normal) || glob(normal);
  };
  return { base, isGlob: true, matches };
}

/** Indexes some files once, so that each pattern looks only at those under its base. */
export function fileFinder(files: readonly string[]): (pattern: PathPattern) => Generator<string> {
  const sorted = files.map((file) => [file.normalize("NFC"), file] as const).sort(([a], [b]) => (a < b ? -1 : 1));
  return function* ({ base, matches }) {
    for (let at = firstIndex(sorted.length, (index) => (sorted[index]?.[0] ?? "") >= base); ; at++) {
      const entry = sorted[at];
      if (!entry?.[0].startsWith(base)) return;
      if (matches(entry[0])) yield entry[1];
    }
  };
}

/** The files that some paths and globs name, from a log's folder, and the plain paths among them that are not there. */
export function filesNamed(
  files: FileReader,
  sources: readonly string[],
  folder: string,
): { found: string[]; missing: string[] } {
  const missing: string[] = [];
  const found = sources.flatMap((source) => {
    const pattern = pathPattern(source, folder);
    if (!pattern.isGlob && !files.kind(pattern.base)) missing.push(posix.join(folder, source));
    if (!pattern.isGlob) return files.walk(pattern.base);
    const startsAtFolder = plainPath(pattern.base) === folder;
    return [...fileFinder(startsAtFolder ? files.list() : files.walk(pattern.base))(pattern)];
  });
  return { found: [...new Set(found)], missing };
}

const STARTUP_DOCS = [
  "CLAUDE.md",
  "AGENTS.md",
  "docs/README.md",
  "docs/handoffs/*.md",
  "scripts/select-queue.sh",
  ".github/copilot-instructions.md",
  ".github/instructions/**/*.md",
  ".cursorrules",
  ".cursor/rules/**/*.{md,mdc}",
];

/** The start-up docs of the log in a folder. Only one that the config names can be missing. */
export function startupFiles(files: FileReader, { kickoff }: Config, folder: string): ReturnType<typeof filesNamed> {
  if (kickoff?.files) return filesNamed(files, kickoff.files, folder);
  const spelled = STARTUP_DOCS.map((each) => fileSpelledAsIn(files, each, folder));
  return { found: filesNamed(files, spelled, folder).found, missing: [] };
}

/** The paths and globs that a record governs or binds, from its log's folder. */
export const declaredPaths = (record: Decision): string[] => [
  ...record.paths,
  ...constraintsOf(record).flatMap(({ globs }) => globs),
];
