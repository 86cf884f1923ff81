import type { Ban, Constraint, DecisionRecord } from "@decisions/schema";
import { partition } from "es-toolkit/array";

// The lines that bind code: Forbids and Requires.

export const FORBIDS_REMEDY =
  "Write **Forbids:** `text` in `glob`, or **Forbids:** files `glob`. `/regex/` may stand for the text.";

/** What follows a Requires that binds code. Any other, such as "Requires: ADR-2", is prose. */
export const REQUIREMENT = "\\s*`[^\\n]{1,2000}`\\s+in\\s+`";

const CODE_SPAN = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g;

/**
 * The expression of a `/regex/` ban, or undefined for literal text. Its one flag is `i`, so that `/components/ui` is
 * text. Throws a SyntaxError on a bad one.
 */
export function banExpression(pattern: string): RegExp | undefined {
  const [, source, flag] = /^\/(.+)\/(i?)$/s.exec(pattern) ?? [];
  return source === undefined ? undefined : new RegExp(source, `gm${flag}`);
}

interface Clause {
  patterns: string[];
  places: string[];
  isOfFiles: boolean;
  onlyNew: boolean;
}

const KEYWORDS = /(?:^|[;,]|\band)\s*(new\b)?\s*(files\b)?\s*$/i;

function clausesIn(text: string): Clause[] {
  const clauses: Clause[] = [];
  let [at, inPlaces] = [0, true];
  for (const found of text.slice(0, 20_000).matchAll(CODE_SPAN)) {
    const value = (found[2] ?? "").replace(/^ (.+) $/, "$1");
    const end = found.index + found[0].length;
    const wordsBefore = text.slice(at, found.index);
    const [, saysNew, saysFiles] = KEYWORDS.exec(wordsBefore) ?? [];
    const hasOwnIn = /^\s*in\b/i.test(text.slice(end, end + 9));
    // In a list of globs, a span that has its own "in" after it opens the next clause.
    const opensClause = at === 0 || hasOwnIn || wordsBefore.includes(";") || Boolean(saysNew || saysFiles);
    const isAfterIn = at > 0 && /\bin\b/i.test(wordsBefore);
    if (inPlaces && opensClause && !isAfterIn) {
      inPlaces = saysFiles !== undefined && !hasOwnIn;
      clauses.push({ patterns: [], places: [], isOfFiles: inPlaces, onlyNew: saysNew !== undefined });
    }
    inPlaces ||= isAfterIn;
    clauses.at(-1)?.[inPlaces ? "places" : "patterns"].push(value);
    at = end;
  }
  return clauses;
}

/** Reads a line's clauses, each with several texts and several globs. Gives the fault where it cannot. */
export function readConstraints(label: "Forbids" | "Requires", text: string): Constraint[] | string {
  const constraints = clausesIn(text).flatMap(({ patterns, places, isOfFiles, onlyNew }): Constraint[] => {
    const [spared, globs] = partition(places, (place) => place.startsWith("!"));
    const scope = { globs, except: spared.map((place) => place.slice(1)), onlyNew };
    const kind = label === "Requires" ? "required" : "text";
    return isOfFiles
      ? [{ kind: "files", pattern: null, ...scope }]
      : patterns.map((pattern) => ({ kind, pattern, ...scope }));
  });
  if (constraints.length === 0 || constraints.some(({ globs }) => globs.length === 0))
    return `${label} is not of the form \`text\` in \`glob\``;
  try {
    for (const { pattern } of constraints) banExpression(pattern ?? "");
  } catch (error) {
    return `${label} has a bad pattern: ${(error as Error).message}`;
  }
  return constraints;
}

const isPlainBan = ({ kind, except, onlyNew }: Constraint): boolean =>
  kind === "text" && except.length === 0 && !onlyNew;

/** As the published record has them: plain bans apart, for readers that know no other form. */
export function asPublished(all: readonly Constraint[]): { forbids: Ban[]; constraints: Constraint[] } {
  const [plain, constraints] = partition(all, isPlainBan);
  return { forbids: plain.map(({ pattern, globs }) => ({ pattern: pattern ?? "", globs })), constraints };
}

/** All that a record forbids or requires, in one form. */
export const constraintsOf = ({
  forbids,
  constraints = [],
}: Pick<DecisionRecord, "forbids" | "constraints">): Constraint[] => [
  ...forbids.map((ban) => ({ kind: "text", ...ban, except: [], onlyNew: false })),
  ...constraints,
];
