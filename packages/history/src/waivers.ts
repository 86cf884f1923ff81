// The tokens that allow a change to history.

import * as markdown from "@decisions/markdown";
import { SEEN_WORDS, TOKEN, withoutToolComments } from "@decisions/markdown/internal";
import { type Decision, declaredId, isCurrent, type Log, lookUp, splitsOf } from "@decisions/parser";
import { addTo, leadsUp, posix, wayBetween } from "@decisions/schema/internal";
import type { Change } from "./change.ts";
import { editedIn, isRemoval, type LogPair, rewritesIn, sourceOf, type Way } from "./change.ts";
import { digest } from "./edit.ts";

type Waivable = "edit" | "remove";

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

/** A comment that the base holds is not new, wherever it is moved or copied to. */
export function addedComments(base: Log, head: Log): string[] {
  const old = new Set(tokenComments(base));
  return tokenComments(head).filter((comment) => !old.has(comment));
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
  const alike = log.records.filter(({ localId }) => localId.toLowerCase() === lowered);
  return alike.length === 1 ? alike : [];
}

/** Commit messages get wrapped, and `waive` writes a character that would end a token or a comment as `&#93;`. */
const plainName = (name: string): string =>
  name
    .replace(/\s+/g, " ")
    .trim()
    .replace(/&#(\d{2});/g, (_, code: string) => String.fromCharCode(Number(code)));

/**
 * A check from any folder above names a nested log by the way down to it: `web:ID`, or `packages/web:ID`. A name that is
 * the whole way to one log, from the root or from the top, means no other.
 */
function withoutLogName(name: string, ours: Log, all: readonly Log[], root: string): string | undefined {
  const waysTo = ({ folder }: Log): string[] => [folder, posix.join(root, folder)].map((way) => way.toLowerCase());
  const isOurs = ([written]: [string, string]): boolean => {
    const way = written.toLowerCase();
    if (waysTo(ours).includes(way)) return true;
    return waysTo(ours).some((each) => each.endsWith(`/${way}`)) && !all.some((log) => waysTo(log).includes(way));
  };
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
  const isWhole = ({ localId, title }: Decision): boolean =>
    localId.toLowerCase() === whole || title.toLowerCase().endsWith(whole);
  const asOneName = named(list).filter(isWhole);
  return asOneName.length > 0 ? asOneName : list.split(",").flatMap(named);
}

interface Token {
  /** Those of the words that it was written for. With none, it allows any change. */
  marks: string[];
  reason: string;
}

/** What a comment says after its token, or the line of a commit message that holds one, else its subject. */
function reasonIn(text: string, inMessage: boolean): string {
  if (!inMessage) return plainName(text.replace(SEEN_WORDS, "").replace(/^.*\[decisions-[^\]]*\]|-->$/gi, ""));
  const lines = text.split("\n");
  const said = [...lines.filter((line) => /\[decisions-/i.test(line)), ...lines].map((line) => line.replace(TOKEN, ""));
  return plainName(said.find((line) => /\p{L}/u.test(line)) ?? "");
}

export class Waivers {
  private everyEdit: Token | undefined;
  private readonly tokens = { edit: new Map<Decision, Token[]>(), remove: new Map<Decision, Token[]>() };

  /** A comment in a log above counts where it names this one, as it must where a whole package is deleted. */
  constructor({ base, head }: LogPair, all: readonly LogPair[], { root = "", messages }: Way) {
    const isAbove = (other: Log): boolean =>
      other.name !== head.name && !leadsUp(wayBetween(root, other.folder, head.folder));
    const commentsAbove = all.flatMap((other) => (isAbove(other.head) ? addedComments(other.base, other.head) : []));
    const logs = all.map((other) => other.head);
    const ofOurLog: LocalName = (name) => withoutLogName(name, head, logs, root);
    const ofAnyLog: LocalName = (name) => ofOurLog(name) ?? name;
    const texts = [
      ...(messages?.() ?? []).map((text) => ({ text, inMessage: true, localName: ofAnyLog })),
      ...addedComments(base, head).map((text) => ({ text, inMessage: false, localName: ofAnyLog })),
      ...commentsAbove.map((text) => ({ text, inMessage: false, localName: ofOurLog })),
    ];
    for (const { text, inMessage, localName } of texts) {
      const marks = (!inMessage && SEEN_WORDS.exec(text)?.slice(1)) || [];
      for (const [, word = "", list] of text.matchAll(TOKEN)) {
        const kind = word.toLowerCase() as Waivable;
        const token = { marks, reason: reasonIn(text, inMessage) };
        if (list !== undefined)
          for (const record of listedRecords(list, base, head, localName)) addTo(this.tokens[kind], record, token);
        else if (inMessage && kind === "edit") this.everyEdit ??= token;
      }
    }
  }

  /** The token that allows a change. A comment's comes first, since it was written for that change. */
  tokenFor(change: Change): Token | undefined {
    const kind = isRemoval(change) ? "remove" : "edit";
    const tokens = [change.before, change.after].flatMap((record) => (record && this.tokens[kind].get(record)) ?? []);
    const named = tokens.findLast(
      ({ marks }) => marks.length === 0 || marksOf(change).some((mark) => marks.includes(mark)),
    );
    return named ?? (kind === "edit" ? this.everyEdit : undefined);
  }
}

/** The record as it now reads. It is the same from every base, as the git hook and CI each have their own. */
function markOfRecord(record: Decision): string {
  const source = withoutToolComments(sourceOf(record));
  const cited = markdown.definitionsFor(source, record.document.definitions).values();
  const facts = [posix.basename(record.file), record.status, record.archived, record.since];
  return digest([...facts, source, ...cited].join(" ").replace(/\s+/g, " "));
}

/** Its rewrites, or with none its edits. They are the same after a formatter has run, or the record has been closed. */
function markOfRewrites(change: Change): string {
  const rewrites = rewritesIn(change);
  return digest((rewrites.length > 0 ? rewrites : editedIn(change)).map((edit) => edit.digest).join());
}

/** A waiver holds while either mark does. */
export const marksOf = (change: Change): string[] =>
  change.after ? [markOfRecord(change.after), markOfRewrites(change)] : [];
