// Compares the words of two versions of a record, zone by zone.

import * as markdown from "@decisions/markdown";
import { blockAt, type Difference, lineBefore, type Span, type Word } from "@decisions/markdown";
import { type Decision, isCurrent, type Zone, zonesOf } from "@decisions/parser";
import { compareText, groupBy } from "@decisions/schema/internal";
import { changesOnlyNumber } from "./allowances/restating.ts";
import { ALLOWANCES } from "./allowances/table.ts";
import {
  type AroundRecord,
  hasLetters,
  isUnderTitle,
  type Subject,
  shownWords,
  type Versions,
  type WordCase,
} from "./cases.ts";
import type { Change } from "./change.ts";
import { editsOf, type JudgedDifference, lineIn, offsetOf } from "./edit.ts";
import { type LinkChange, linkChangeOf } from "./links/targets.ts";
import { isFree, statementAround } from "./statements.ts";

/** The zones of one version that are compared as one text. */
interface ZoneRun {
  zone: WordCase["zone"];
  spans: Span[];
}

const LABELLED_ITEM = /^[-*+] +[*_]*(?:signals|mechanics|forbids|requires|reviewed)\b/i;

const SUBJECTS: readonly Zone["kind"][] = ["title", "key", "id", "date", "decider", "rule", "forbids", "reason"];

/** By a name that is the same in another version of the record. A block's status and links may change freely. */
function stretchesOf({ document }: Decision, zones: readonly Zone[]): Map<string, ZoneRun> {
  const stretches = new Map<string, ZoneRun>();
  for (const each of zones) {
    const { place, from, to } = each;
    if (place === "markup" || (place === "block" && (each.kind === "status" || each.kind === "links"))) continue;
    const kind = isUnderTitle(each) ? "section" : each.kind;
    const name = `${place} ${"name" in each ? each.name : kind}`;
    const stretch = stretches.get(name) ?? { zone: { place, kind }, spans: [] };
    const last = stretch.spans.at(-1);
    if (last?.to === from) last.to = to;
    else stretch.spans.push({ from, to });
    stretches.set(name, stretch);
  }
  // The order of bans says nothing.
  const textOf = ({ from, to }: Span): string => document.text.slice(from, to).trim();
  for (const name of ["block forbids", "text forbids"])
    stretches.get(name)?.spans.sort((a, b) => compareText(textOf(a), textOf(b)));
  return stretches;
}

function versionsOf(before: Decision, after: Decision, surroundings: AroundRecord): Versions {
  const [oldWords = [], newWords = []] = [before, after].map(({ document, statements }) =>
    statements.flatMap(({ kind, value }) =>
      kind === "status" ? markdown.fold(document.text.slice(value.from, value.to)) : [],
    ),
  );
  const differs = before.status !== after.status || before.declaredStatus !== after.declaredStatus;
  return {
    before,
    after,
    surroundings,
    zones: { before: zonesOf(before), after: zonesOf(after) },
    hasNewStatus: differs && !(isCurrent(before) && isCurrent(after)),
    hasNewStatusWord: newWords.some((word) => !oldWords.includes(word)),
  };
}

/** A quote, a list's bracket, comma or dash, or the `>-` that opens a text. The signs in "-5" and "load > 5" are none. */
function isFrontMatterSyntax({ document }: Decision, { text, from, to }: Word): boolean {
  const lead = lineBefore(document, from);
  if (text === "=") return document.frontMatter?.syntax === "toml" && !lead.includes("=");
  if (!/^[>|-]$/.test(text)) return /^["'[\],]$/.test(text);
  const trail = document.text.slice(to, to + 2);
  return lead.trim() === "" ? text === "-" && /^\s/.test(trail) : /: +[>|]?$/.test(lead) && /^-?\n/.test(trail);
}

/** The words of one side that may not change freely. */
function watchedWords(record: Decision, side: markdown.Side, { place }: WordCase["zone"]): Word[] {
  // The bullet of a record that is an item, or of a labelled line that has a zone of its own.
  const isOwnBullet = (word: Word): boolean =>
    word.kind === "structure" &&
    word.text !== "~~" &&
    (record.format.traits.inline
      ? word.from <= record.span.from + 3
      : side.end - side.start === 1 && LABELLED_ITEM.test(record.document.text.slice(word.from, word.from + 20)));
  const isSyntax = (word: Word): boolean =>
    place === "between-fields" ? !hasLetters(word) : place === "front-matter" && isFrontMatterSyntax(record, word);
  return shownWords(side).filter((word) => !isFree(record, word) && !isOwnBullet(word) && !isSyntax(word));
}

const touchesFree = (record: Decision, { words, start, end }: markdown.Side): boolean =>
  words.slice(Math.max(start - 1, 0), end + 1).some((word) => isFree(record, word));

/** What a difference changes, told from where it lies. */
function subjectOf(each: Omit<WordCase, "subject">): Subject {
  const { zone, linkChange, before, after, removed, added } = each;
  const ofZone = SUBJECTS.includes(zone.kind) ? (zone.kind as Subject) : undefined;
  if (linkChange === "stranded-link") return linkChange;
  if (zone.place === "block") return ofZone ?? "prose";
  const liesInDate =
    removed.every((word) => statementAround(before, word, "date")) &&
    added.every((word) => statementAround(after, word, "date"));
  if (liesInDate) return "date";
  if (before.ownId !== after.ownId && changesOnlyNumber(each)) return "id";
  return ofZone ?? (linkChange === "link" ? linkChange : "prose");
}

function caseOf(difference: Difference, where: Versions & Pick<WordCase, "zone" | "zoneIs" | "inParagraph">): WordCase {
  const { before, after, zone, surroundings } = where;
  // The marks beside a status or a link go with it.
  const isBesideFree = touchesFree(before, difference.before) || touchesFree(after, difference.after);
  const [removed = [], added = []] = [
    watchedWords(before, difference.before, zone),
    watchedWords(after, difference.after, zone),
  ].map((words) => (isBesideFree && !words.some(hasLetters) ? [] : words));
  const changeOf = (old: Word[], now: Word[]): LinkChange | undefined =>
    linkChangeOf(surroundings.links, [old, before.file], [now, after.file]);
  // A link may be free on one side alone, as where its entry is given a block.
  const isSame =
    removed.length + added.length > 0 &&
    changeOf(shownWords(difference.before), shownWords(difference.after)) === "same-target";
  const each = { ...where, difference, removed, added, linkChange: isSame ? "same-target" : changeOf(removed, added) };
  return { ...each, subject: subjectOf(each) };
}

/** A rewrite of the prose is called one of the rule where that is where it lies. */
function liesInRule({ before, after, difference }: WordCase): boolean {
  const isIn = ({ labelledRule: rule }: Decision, { words, start, end }: markdown.Side): boolean => {
    const around = words.slice(Math.max(start - 1, 0), end + 1).filter(({ kind }) => kind === "text");
    return (
      end > start &&
      around.length > 1 &&
      markdown.fold(rule ?? "").includes(markdown.fold(markdown.wordsAsText(around)))
    );
  };
  return (
    before.labelledRule !== after.labelledRule && (isIn(before, difference.before) || isIn(after, difference.after))
  );
}

/** The line on which the paragraph or the row of a difference starts. */
function paragraphOf({ document }: Decision, { after }: Difference): number {
  const offset = offsetOf(after);
  const block = blockAt(document, offset);
  return block && block.kind !== "table" ? block.line : markdown.lineAt(document, offset);
}

export function compareWords(
  before: Decision,
  after: Decision,
  surroundings: AroundRecord,
): Pick<Change, "edits" | "freeBy"> {
  const versions = versionsOf(before, after, surroundings);
  const [olds, news] = [stretchesOf(before, versions.zones.before), stretchesOf(after, versions.zones.after)];
  const freeBy = new Set<string>();
  const edits = [...new Map([...olds, ...news])].flatMap(([name, { zone }]) => {
    const [old, now] = [olds.get(name), news.get(name)];
    // A block that is lost is one change, which its facts show.
    if ((zone.place === "block" || zone.place === "between-fields") && !after.block) return [];
    const passageOf = ({ document: { text, definitions }, file }: Decision, spans: Span[] = []): markdown.Passage => ({
      text,
      definitions,
      file,
      spans,
      isPlain: zone.place === "front-matter",
    });
    const oneSided = old ? "removed" : "added";
    const found = markdown.differences(passageOf(before, old?.spans), passageOf(after, now?.spans));
    const paragraphs = groupBy(found, (difference) => paragraphOf(after, difference));
    const judged = found.map((difference): JudgedDifference => {
      const inParagraph = paragraphs.get(paragraphOf(after, difference)) ?? [];
      const each = caseOf(difference, { ...versions, zone, inParagraph, zoneIs: old && now ? undefined : oneSided });
      const allowance = ALLOWANCES.find(({ matches }) => matches.words?.(each));
      if (allowance?.verdict === "free") freeBy.add(allowance.id);
      return {
        ...difference,
        allowance,
        subject: each.subject === "prose" && liesInRule(each) ? "rule" : each.subject,
      };
    });
    return editsOf(judged, after.file, (offset) =>
      now ? lineIn(after.document, offset) : (after.block?.line ?? after.line),
    );
  });
  return { edits, freeBy: [...freeBy] };
}
