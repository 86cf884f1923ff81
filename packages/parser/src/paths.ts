// The files that a record speaks of.
import { firstIndex } from "@decisions/markdown/internal";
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

/** A file matches itself, a folder all that is under it, and a glob what it or a folder above it matches. */
export function pathPattern(source: string): PathPattern {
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
