import { type Decision, isCurrent } from "@decisions/parser";
import {
  banExpression,
  exampleRecord,
  fileFinder,
  lineCounter,
  matchWithin,
  ownCodeTest,
  pathPattern,
  readCode,
  shortName,
} from "@decisions/parser/internal";
import { attempt, type Ban, Refusal, type Violation } from "@decisions/schema";
import { type RuleOver, where } from "../input.ts";
import { LOG } from "./examples.ts";

const literal = (text: string): RegExp => new RegExp(text.replace(/[^\w\s]/g, "\\$&"), "g");

function breaches({ pattern }: Ban, record: Decision, texts: readonly [file: string, text: string][]): Violation[] {
  const found = matchWithin(
    banExpression(pattern) ?? literal(pattern),
    texts.map(([, text]) => text),
  );
  const message = `${shortName(record)} forbids \`${pattern}\` here.`;
  const remedy = `Follow the rule (${where(record)}), or supersede it: ${record.rule ?? record.title}`;
  return texts.flatMap(([file, text], index) => {
    const lineAt = lineCounter(text);
    const lines = new Set(found[index]?.map(({ from }) => lineAt(from)));
    return [...lines].map((line) => ({ file, line, message, remedy }));
  });
}

export const forbiddenCode: RuleOver<"log" | "config" | "files" | "catalog"> = {
  id: "forbidden-code",
  check: "code",
  level: "error",
  summary:
    "A tracked file matches an active record's Forbids. The log itself, imports, the vendored tool and binary files are not searched.",
  example: {
    given: { [LOG]: exampleRecord("dates.lib", { rule: "Use Temporal.", forbids: ["`moment` in `src/**`"] }) },
    failing: { "src/due.js": 'import moment from "moment";\n' },
    passing: { "src/due.js": "export const due = Temporal.Now.plainDateISO();\n" },
  },
  *run({ log, config, files, catalog }) {
    const bans = [...log.records, ...log.imported]
      .filter(isCurrent)
      .flatMap((record) => record.forbids.map((ban) => ({ ...ban, record })));
    if (bans.length === 0) return;
    const find = fileFinder(files.tracked().filter(ownCodeTest(log, config, catalog?.file)));
    const bound = ({ globs, record }: (typeof bans)[number]): string[] =>
      globs.flatMap((glob) => [...find(pathPattern(glob))]).filter((file) => record.scope.pathOf(file) !== undefined);
    const open = new Set(bans.map((ban) => ({ ...ban, paths: new Set(bound(ban)) })));
    const paths = [...new Set([...open].flatMap((ban) => [...ban.paths]))];
    for (const { texts, unreadable } of readCode(files, paths)) {
      for (const { reason } of unreadable) yield { couldNotCheck: reason };
      for (const ban of open) {
        const underBan = texts.filter(([file]) => ban.paths.has(file));
        const found = attempt(() => breaches(ban, ban.record, underBan));
        if (found instanceof Refusal) {
          // A pattern that ran away once is not tried on the next files.
          open.delete(ban);
          yield { couldNotCheck: `${where(ban.record)}: ${found.message}` };
        } else yield* found;
      }
    }
  },
};
