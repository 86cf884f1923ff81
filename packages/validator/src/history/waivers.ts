// The tokens that allow a change to history.
import * as markdown from "@decisions/markdown";
import { TOKEN } from "@decisions/markdown/internal";
import { type Decision, isCurrent, type Log, lookUp } from "@decisions/parser";
import { declaredId, splitsOf } from "@decisions/parser/internal";

export type Waivable = "edit" | "remove";

function tokenComments({ files }: Log): string[] {
  return files.flatMap(({ document }) => {
    if (!/\[decisions-/i.test(document.text)) return [];
    return document.blocks.flatMap((block) => {
      const text = block.kind === "code" ? "" : markdown.textOf(document, block);
      const comments = [...markdown.commentsIn(text)].filter(({ from }) => text[from - 1] !== "`");
      return comments.map((comment) => comment.text.replace(/\s+/g, " "));
    });
  });
}

/** A comment that only moved, with its record or without, is not new. */
export function addedComments(base: Log, head: Log): string[] {
  const old = new Map<string, number>();
  for (const comment of tokenComments(base)) old.set(comment, (old.get(comment) ?? 0) + 1);
  return tokenComments(head).filter((comment) => {
    const count = old.get(comment) ?? 0;
    old.set(comment, count - 1);
    return count <= 0;
  });
}

/** The records that one name in a token means. A name that fits several different records means none. */
export function recordsNamed(log: Log, name: string): readonly Decision[] {
  const lowered = name.toLowerCase();
  // A key's earlier records are history, which only their own ids name. Doubles of one record go by one name.
  const keyed = log.directory.by("key", lowered).filter((record) => {
    return record.key === lowered ? isCurrent(record) : declaredId(record) === lowered;
  });
  if (keyed.length > 0) return keyed;
  const found = lookUp(log, name);
  if (found.length === 1) return found;
  const alike = log.records.filter(({ id }) => id.toLowerCase() === lowered);
  return alike.length === 1 ? alike : [];
}

/** Commit messages get wrapped, and `waive` writes a character that would end a token or a comment as `&#93;`. */
const plainName = (name: string): string =>
  name
    .replace(/\s+/g, " ")
    .trim()
    .replace(/&#(\d{2});/g, (_, code: string) => String.fromCharCode(Number(code)));

/** A check from any folder above names a nested log by the way down to it: `web:ID`, or `packages/web:ID`. */
function withoutLogName(name: string, root: string): string | undefined {
  const isOurs = ([log]: [string, string]): boolean => `/${root}`.toLowerCase().endsWith(`/${log.toLowerCase()}`);
  return splitsOf(name).find(isOurs)?.[1];
}

/** A name as this log has it. Undefined for one that is meant for another log. */
type LocalName = (name: string) => string | undefined;

/** The records that a token's list names, as the base has them, else as the head has them. */
function listedRecords(list: string, base: Log, head: Log, localName: LocalName): readonly Decision[] {
  const named = (written: string): readonly Decision[] => {
    const name = localName(plainName(written));
    if (name === undefined) return [];
    const inBase = recordsNamed(base, name);
    return inBase.length > 0 ? inBase : recordsNamed(head, name);
  };
  if (!list.includes(",")) return named(list);
  // An id or a title may hold a comma, and its parts then name nothing.
  const whole = plainName(list).toLowerCase();
  const isWhole = ({ id, title }: Decision): boolean =>
    id.toLowerCase() === whole || title.toLowerCase().endsWith(whole);
  const asOneName = named(list).filter(isWhole);
  return asOneName.length > 0 ? asOneName : list.split(",").flatMap(named);
}

export class Waivers {
  private everyEdit = false;
  private readonly records = { edit: new Set<Decision>(), remove: new Set<Decision>() };

  /** `root` is the log's folder, from the top of the repository. */
  constructor(base: Log, head: Log, messages: readonly string[], root = "", commentsAbove: readonly string[] = []) {
    const ofOurLog: LocalName = (name) => withoutLogName(name, root);
    const ofAnyLog: LocalName = (name) => ofOurLog(name) ?? name;
    const texts = [
      ...messages.map((text) => ({ text, inMessage: true, localName: ofAnyLog })),
      ...addedComments(base, head).map((text) => ({ text, inMessage: false, localName: ofAnyLog })),
      ...commentsAbove.map((text) => ({ text, inMessage: false, localName: ofOurLog })),
    ];
    for (const { text, inMessage, localName } of texts) {
      for (const [, word = "", list] of text.matchAll(TOKEN)) {
        const kind = word.toLowerCase() as Waivable;
        if (list === undefined) this.everyEdit ||= inMessage && kind === "edit";
        else for (const record of listedRecords(list, base, head, localName)) this.records[kind].add(record);
      }
    }
  }

  allows(kind: Waivable, before: Decision, after: Decision | undefined): boolean {
    if (kind === "edit" && this.everyEdit) return true;
    return this.records[kind].has(before) || (after !== undefined && this.records[kind].has(after));
  }
}
