import type { Log } from "@decisions/parser";
import { fileFinder, pathPattern } from "@decisions/parser/internal";
import { attempt, type Config, type FileReader, Refusal } from "@decisions/schema";
import { type Doc, readDoc } from "./passages.ts";

export interface GuardInput {
  log: Log;
  config: Config;
  files: FileReader;
  startupDocs: readonly Doc[];
  plans: readonly Doc[];
  /** The log at a commit. Throws a `Refusal` where there is no such commit. */
  logAt(ref: string): Log;
}

export const STARTUP_DOCS = [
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

/** Reads the docs that some paths and globs name. A `required` path that is missing is a gap, since it may be a typo. */
export function readDocs(
  files: FileReader,
  patterns: readonly string[],
  required: boolean,
): { docs: Doc[]; gaps: string[] } {
  const gaps: string[] = [];
  const paths = patterns.flatMap((source) => {
    const pattern = pathPattern(source);
    if (required && !pattern.isGlob && !files.kind(pattern.base))
      gaps.push(`${source} is named in decisions.config.json, and is not there. Correct the setting.`);
    if (!pattern.isGlob) return files.walk(pattern.base);
    return [...fileFinder(pattern.base === "" ? files.list() : files.walk(pattern.base))(pattern)];
  });
  const docs = new Map<string, Doc>();
  for (const [file, text] of files.read([...new Set(paths)])) {
    const doc = text instanceof Refusal ? text : attempt(() => readDoc(file, text));
    if (doc instanceof Refusal) gaps.push(doc === text ? doc.message : `${file}: ${doc.message}`);
    else docs.set(file, doc);
  }
  return { docs: [...docs.values()], gaps };
}
