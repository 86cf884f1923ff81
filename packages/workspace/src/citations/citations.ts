// The one matcher of citations: in code, in commit messages, and in start-up docs and plans.
import { DOCUMENT_EXTENSION, resolveLink } from "@decisions/markdown";
import type { Decision, Log } from "@decisions/parser";
import { commentFinder } from "./comments.ts";
import { MentionFinder, type NameInText, type NumberedMention } from "./mentions.ts";
import { LogNames } from "./names.ts";

export interface CitationAt extends NameInText {
  record: Decision;
  /** Several records go by this name, and each has a citation here. */
  isAmbiguous: boolean;
}

interface PossibleCitation extends NameInText {
  records: readonly Decision[];
  /** It could as well be code, as `log.format` and `D1` could. */
  looksLikeCode: boolean;
}

const DOCUMENT = new RegExp(`${DOCUMENT_EXTENSION}(?:#|$)`, "i");

/** A name before it, as in "the Cosmos ADR-28" or "shop's ADR-2", or words that make an example of it. */
const OF_ANOTHER_PROJECT =
  /(?:[\p{Ll},(] \p{Lu}[\w-]+|\b[A-Z]{2,}|['’]s|\be\.g\.,?|\bsuch as|\bupstream|\w\/\w[\w-]*) [[`"]?$/u;
const LINKS_ABROAD = /^[^[\]\n]*\](?:\(https?:|\[)/;

/** How deep a log's folder is. One above our root is below zero. */
const depthOf = ({ folder }: LogNames): number =>
  folder === "." ? 0 : folder.split("/").reduce((depth, name) => depth + (name === ".." ? -1 : 1), 0);

function firstFound(logs: readonly LogNames[], find: (log: LogNames) => readonly Decision[]): readonly Decision[] {
  for (const log of logs) {
    const found = find(log);
    if (found.length > 0) return found;
  }
  return [];
}

const isInUrl = (text: string, offset: number): boolean =>
  /:\/\/\S*$/.test(text.slice(Math.max(0, offset - 200), offset + 2));

/** Finds the citations of a log's records. A name means the record of the nearest log that governs the citing file. */
export class CitationMatcher {
  /** The nearest first, and a folder's imports after its own log. */
  private readonly logs: LogNames[];
  private readonly byName: Map<string, LogNames[]>;
  private readonly finder: MentionFinder;

  constructor(log: Log) {
    const logs = new Map([log.ours ?? log, ...log.others.values()].map((each) => [each, new LogNames(each)]));
    this.logs = [...logs.values()].sort((a, b) => depthOf(b) - depthOf(a) || Number(a.isImport) - Number(b.isImport));
    this.byName = new Map([...log.others].map(([name, other]) => [name, [logs.get(other) as LogNames]]));
    const series = new Set(["ADR", ...this.logs.flatMap((each) => each.series)]);
    this.finder = new MentionFinder([...series], [...log.others.keys()]);
  }

  /** In running text that stands in a file, or speaks of it. */
  inProse(text: string, file: string): CitationAt[] {
    return citationsOf(this.candidates(text, file));
  }

  /** In a file of any kind. A name that could be code counts only in a comment or in backticks. */
  inCode(text: string, file: string): CitationAt[] {
    let isInComment: ((offset: number) => boolean) | undefined;
    const cited = this.candidates(text, file).filter(({ looksLikeCode, offset, text: name }) => {
      if (!looksLikeCode || (text[offset - 1] === "`" && text[offset + name.length] === "`")) return true;
      isInComment ??= commentFinder(file, text);
      return isInComment(offset);
    });
    return citationsOf(cited);
  }

  /** The ids in a text that are written as this log writes its own, and that no record has. */
  unknownIn(text: string, file: string): NameInText[] {
    const near = this.logsOver(file).filter(({ isImport }) => !isImport);
    return [...this.finder.numbered(text)].filter((mention) => {
      if (
        mention.log !== undefined ||
        !near.some((log) => log.couldHave(mention)) ||
        this.recordsNumbered(mention, near).length > 0
      )
        return false;
      const [before, after] = [
        text.slice(Math.max(mention.offset - 40, 0), mention.offset),
        text.slice(mention.offset, mention.offset + 200),
      ];
      return !isInUrl(text, mention.offset) && !OF_ANOTHER_PROJECT.test(before) && !LINKS_ABROAD.test(after);
    });
  }

  /** The record that a relative link in a file lands on. */
  linkedBy(url: string, file: string): Decision | undefined {
    const target = resolveLink(url, file);
    return target && this.logs.map((log) => log.at(target)).find(Boolean);
  }

  /** Files with the same scope read every name alike. */
  scopeOf(file: string): string {
    return this.logsOver(file)
      .map(({ name }) => name)
      .join("\n");
  }

  private logsOver(file: string): LogNames[] {
    return this.logs.filter((log) => log.governs(file));
  }

  private named(name: string): LogNames[] {
    return this.byName.get(name) ?? [];
  }

  private candidates(text: string, file: string): PossibleCitation[] {
    const near = this.logsOver(file);
    const byName: PossibleCitation[] = [];
    for (const mention of this.finder.compounds(text)) {
      const log = this.finder.logBefore(text, mention.offset);
      const records = this.recordsNamed(mention.text, file, log === undefined ? near : this.named(log));
      if (records.length === 0) continue;
      const looksLikeCode = log === undefined && records[0]?.key === mention.text;
      byName.push({ ...mention, records, looksLikeCode });
    }

    const byNumber: PossibleCitation[] = [];
    let next = 0;
    for (const mention of this.finder.numbered(text)) {
      // The number in a record's file name is no second citation.
      while (endOf(byName[next]) <= mention.offset) next++;
      if ((byName[next]?.offset ?? text.length) <= mention.offset) continue;
      const records = this.recordsNumbered(mention, near);
      // Another project's ADRs have the same numbers.
      if (records.length === 0 || isInUrl(text, mention.offset)) continue;
      const looksLikeCode = mention.separator === "" && mention.series.toUpperCase() !== "ADR";
      byNumber.push({ text: mention.text, offset: mention.offset, records, looksLikeCode });
    }
    return [...byName, ...byNumber].sort((a, b) => a.offset - b.offset);
  }

  private recordsNamed(name: string, file: string, logs: readonly LogNames[]): readonly Decision[] {
    if (DOCUMENT.test(name)) {
      const linked = this.linkedBy(name, "") ?? this.linkedBy(name, file);
      if (linked) return [linked];
    } else {
      const found = firstFound(logs, (log) => log.byName(name));
      if (found.length > 0 || !/\d-/.test(name)) return found;
    }
    return firstFound(logs, (log) => log.byStem(name.replace(/#.*/, "")));
  }

  private recordsNumbered(mention: NumberedMention, near: readonly LogNames[]): readonly Decision[] {
    const logs = mention.log === undefined ? near.filter(({ isImport }) => !isImport) : this.named(mention.log);
    return firstFound(logs, (log) => log.byOwnId(mention));
  }
}

const endOf = (mention: NameInText | undefined): number =>
  mention ? mention.offset + mention.text.length : Number.POSITIVE_INFINITY;

const citationsOf = (candidates: readonly PossibleCitation[]): CitationAt[] =>
  candidates.flatMap(({ records, text, offset }) =>
    records.map((record) => ({ record, text, offset, isAmbiguous: records.length > 1 })),
  );
