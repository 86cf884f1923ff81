import * as markdown from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { banExpression, exampleRecord, fileFinder, matchWithin, pathPattern } from "@decisions/parser/internal";
import { attempt, type Ban, Refusal, type Violation } from "@decisions/schema";
import { type RuleOver, where } from "../input.ts";
import { LOG } from "./examples.ts";

/** Files are read this many at a time, so that a wide glob does not hold the whole repository in memory. */
const BATCH = 2_000;

/** Its byte order mark, read as UTF-8, and a NUL beside each letter. */
const UTF_16 = /^\uFFFD\uFFFD(?:[ -~]\0|\0[ -~])/;

const literal = (text: string): RegExp => new RegExp(text.replace(/[^\w\s]/g, "\\$&"), "g");

/** The line of each offset, once. The offsets ascend. */
function linesAt(text: string, offsets: readonly number[]): number[] {
  let [line, newline] = [1, text.indexOf("\n")];
  const lines = offsets.map((offset) => {
    for (; newline >= 0 && newline < offset; newline = text.indexOf("\n", newline + 1)) line++;
    return line;
  });
  return [...new Set(lines)];
}

function breaches({ pattern }: Ban, record: Decision, texts: readonly [file: string, text: string][]): Violation[] {
  const found = matchWithin(
    banExpression(pattern) ?? literal(pattern),
    texts.map(([, text]) => text),
  );
  const message = `${record.key} forbids \`${pattern}\` here.`;
  const remedy = `Follow the rule (${where(record)}), or supersede it: ${record.rule ?? record.title}`;
  return texts.flatMap(([file, text], index) =>
    linesAt(text, found[index]?.map(({ from }) => from) ?? []).map((line) => ({ file, line, message, remedy })),
  );
}

export const forbiddenCode: RuleOver<"log" | "files" | "catalog"> = {
  id: "forbidden-code",
  check: "code",
  level: "error",
  summary: "A tracked file matches an active record's Forbids. The log itself and binary files are not searched.",
  example: {
    given: { [LOG]: exampleRecord("dates.lib", { rule: "Use Temporal.", forbids: ["`moment` in `src/**`"] }) },
    failing: { "src/due.js": 'import moment from "moment";\n' },
    passing: { "src/due.js": "export const due = Temporal.Now.plainDateISO();\n" },
  },
  *run({ log, files, catalog }) {
    const bans = log.records.flatMap((record) =>
      record.status === "active" ? record.forbids.map((ban) => ({ ...ban, record })) : [],
    );
    if (bans.length === 0) return;
    const ours = new Set([catalog?.file, ...log.files.map(({ file }) => file)]);
    const find = fileFinder(files.tracked().filter((file) => !ours.has(file)));
    const open = new Set(
      bans.map((ban) => ({ ...ban, paths: new Set(ban.globs.flatMap((glob) => [...find(pathPattern(glob))])) })),
    );
    const paths = [...new Set([...open].flatMap((ban) => [...ban.paths]))];
    for (let at = 0; at < paths.length; at += BATCH) {
      const texts: [file: string, text: string][] = [];
      for (const [file, text] of files.read(paths.slice(at, at + BATCH), { lenient: true })) {
        if (text instanceof Refusal) yield { couldNotCheck: text.message };
        else if (UTF_16.test(text))
          yield { couldNotCheck: `${file} is UTF-16, and cannot be searched. Save it as UTF-8.` };
        else if (!text.includes("\0")) texts.push([file, markdown.normalize(text)]);
      }
      for (const ban of open) {
        const found = attempt(() =>
          breaches(
            ban,
            ban.record,
            texts.filter(([file]) => ban.paths.has(file)),
          ),
        );
        if (found instanceof Refusal) open.delete(ban);
        yield* found instanceof Refusal ? [{ couldNotCheck: `${where(ban.record)}: ${found.message}` }] : found;
      }
    }
  },
};
