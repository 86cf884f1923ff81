// Edits to a keyed record's metadata block.
import type { Decision, Log } from "@decisions/parser";
import { groupBy, keyedId, type Link, renderReferences } from "@decisions/parser/internal";
import type { Draft } from "./draft.ts";

export function setField(draft: Draft, { file, block }: Decision, name: string, value: string): void {
  const field = new RegExp(`(\`\\s*${name}\\s*:\\s*)[^\`]*`, "i");
  if (block)
    draft.of(file).change(block.line, block.endLine, (text) => text.replace(field, (_, opening) => opening + value));
}

export function setSeq(draft: Draft, record: Decision, seq: number): void {
  const { file, block } = record;
  const withField = (text: string): string =>
    /`\s*seq\s*:/i.test(text) ? text : text.replace(/`\s*superseded-by\s*:[^`]*`/i, "$& · `seq: `");
  if (block) draft.of(file).change(block.line, block.endLine, withField);
  setField(draft, record, "seq", String(seq));
}

export type Side = "supersedes" | "supersededBy";
const FIELD_OF = { supersedes: "supersedes", supersededBy: "superseded-by" } as const;

/** Rewrites the link fields of keyed records, with each reference that resolves as a full id. */
export class LinkFields {
  private readonly draft: Draft;
  private readonly stated: Map<Decision, Link[]>;
  private readonly idOf: (record: Decision) => string;

  /** `idOf` gives a record's id as it will be. */
  constructor(draft: Draft, log: Log, idOf = ({ id }: Decision): string => id) {
    this.draft = draft;
    this.stated = groupBy(log.links, ({ from, explicit }) => (explicit && from.block ? from : null));
    this.idOf = idOf;
  }

  /** Gives whether the field changed. A reference that dangles stays as it was typed. */
  write(record: Decision, side: Side, added: readonly string[] = []): boolean {
    const links = (this.stated.get(record) ?? []).filter(({ relation }) => relation === side);
    const names = [...new Set([...links.map(({ to, name }) => (to ? this.idOf(to) : name)), ...added])];
    if (names.join() === links.map(({ name }) => name).join()) return false;
    setField(this.draft, record, FIELD_OF[side], renderReferences(names));
    return true;
  }

  /** Spells out every reference to some records. A bare key or a month names one only while it has no namesake. */
  pin(isTarget: (record: Decision) => boolean): void {
    for (const [record, links] of this.stated) {
      const sides = links.flatMap(({ to, relation }) => (to && isTarget(to) ? (relation as Side) : []));
      for (const side of new Set(sides)) this.write(record, side);
    }
  }
}

/** Hands out ids that no record has, numbering those of one key and date. */
export function idDispenser(log: Log): (key: string, since: string) => { id: string; seq: number } {
  const last = new Map<string, number>();
  return (key, since) => {
    let seq = (last.get(keyedId(key, since)) ?? 0) + 1;
    while (log.directory.by("id", keyedId(key, since, seq)).length > 0) seq++;
    last.set(keyedId(key, since), seq);
    return { id: keyedId(key, since, seq), seq };
  };
}
