import { leadsUp, wayBetween } from "@decisions/schema/internal";

/** The files that a record may govern. */
export interface Scope {
  /** From our root: `.`, a nested log's folder, or one above such as `..`. The record's paths start there. */
  folder: string;
  /** A file from our root, as the record's log names it. Undefined where the record does not govern that file. */
  pathOf(file: string): string | undefined;
}

export const OUR_SCOPE: Scope = { folder: ".", pathOf: (file) => (leadsUp(file) ? undefined : file) };

export function scopeOf(root: string, folder: string): Scope {
  if (folder === ".") return OUR_SCOPE;
  return { folder, pathOf: (file) => OUR_SCOPE.pathOf(wayBetween(root, folder, file)) };
}

/** What is left of a scope where a log inside it has lifted the rule. */
export const without = (scope: Scope, lifted: Scope): Scope => ({
  folder: scope.folder,
  pathOf: (file) => (lifted.pathOf(file) === undefined ? scope.pathOf(file) : undefined),
});
