// The lists under the map's table: what only a person can settle.

import * as markdown from "@decisions/markdown";
import { type Decision, isCurrent, type Log } from "@decisions/parser";
import { statesRule } from "./give-block.ts";
import type { ProposedKey } from "./keys.ts";
import type { MapRow } from "./map.ts";

const HINT = /supersed|superced|reversed|obsolete|no\s+longer|retired|deprecat/gi;
/** How much is quoted on each side of a hint. */
const SETTING = 70;

/** A Decision text longer than this is an explanation too, and would crowd the catalog and every brief. */
const LONGEST_RULE = 400;

const asText = (words: string): string => words.replace(/\p{Cc}/gu, " ").replace(/[\\[\]<`|]/g, "\\$&");

function quotation(text: string, from: number, to: number): string {
  const around = text.slice(Math.max(0, from - SETTING), to + SETTING).replace(/\s+/g, " ");
  const fromWord = from > SETTING ? around.replace(/^\S{0,30} /, "") : around;
  return to + SETTING < text.length ? fromWord.replace(/ \S{0,30}$/, "") : fromWord;
}

/** Each line of an entry whose words hint at a reversal, with those words in their setting. */
function hintsIn({ document, line, endLine, statusText }: Decision): Map<number, string> {
  const text = markdown.linesOf(document, line, endLine);
  const byLine = new Map<number, string>();
  if (statusText) byLine.set(line, `Its status is "${statusText}", which is not understood.`);
  for (const { index, 0: word } of text.matchAll(HINT)) {
    const at = markdown.lineAt(document, (document.lineStarts[line - 1] ?? 0) + index);
    if (!byLine.has(at)) byLine.set(at, quotation(text, index, index + word.length));
  }
  return byLine;
}

const LEADS = {
  "Possible reversals":
    "These entries stay active unless you change their status, or that of the entry that they speak of.",
  "Rules to write": "These have no Decision text. With no Rule above, the title stands in.",
  "Rules to shorten": "These have a long Decision text. With no Rule above, all of it becomes the Rule.",
  "Families to check": "Nothing in these entries points to the family that they were given.",
};

const section = (title: keyof typeof LEADS, items: readonly string[]): string =>
  items.length > 0 ? `\n## ${title}\n\n${LEADS[title]}\n\n${items.join("")}` : "";

/** An item of these lists, with the words that it quotes from the log as one of its groups. */
const ITEM =
  /^`[^`]+:\d+` \(`[^`]*`\): (?:Its status is "(.*)", which is not understood\.|(.*?)(?: \(\d+ characters\))?)$/;

/** What a person has written under the table: all that an earlier plan did not. An item with a remark is theirs. */
export function notesIn(below: string, log: Log): string {
  const document = markdown.outline(below);
  const fixed = new Set(Object.entries(LEADS).flat().map(markdown.fold));
  const logText = log.files.map((file) => markdown.fold(file.document.text)).join(" ");
  const isGenerated = (block: markdown.Block): boolean => {
    const text = markdown.oneLine(markdown.textOf(document, block));
    const [item, status, words] = ITEM.exec(text) ?? [];
    return item ? logText.includes(markdown.fold(status ?? words ?? "")) : fixed.has(markdown.fold(text));
  };
  const cuts = document.blocks.flatMap((block, index) => {
    const [from = 0, to = below.length] = [block, document.blocks[index + 1]].map(
      (each) => each && document.lineStarts[each.line - 1],
    );
    return isGenerated(block) ? { from, to, text: "" } : [];
  });
  const notes = markdown
    .splice(below, cuts)
    .replace(/^\s*\n/, "")
    .trimEnd();
  return notes && `\n${notes}\n`;
}

export function reviewOf(
  rows: ReadonlyMap<Decision, Pick<MapRow, "key" | "rule">>,
  proposals: ReadonlyMap<Decision, ProposedKey>,
): { sections: string; counts: string } {
  const item = (entry: Decision, line: number, words: string): string =>
    `- \`${entry.file}:${line}\` (\`${rows.get(entry)?.key || "no key"}\`): ${asText(words)}\n`;
  const byTitle = (entry: Decision): string => item(entry, entry.line, entry.title);

  const entries = [...rows.keys()];
  const hinted = entries
    .filter(isCurrent)
    .map((entry) => [...hintsIn(entry)].map(([line, words]) => item(entry, line, words)))
    .filter((items) => items.length > 0);
  const ruleless = entries.filter((entry) => !rows.get(entry)?.rule && !statesRule(entry));
  const wordy = entries.filter((entry) => !rows.get(entry)?.rule && (entry.labelledRule?.length ?? 0) > LONGEST_RULE);
  const guessed = entries.filter((entry) => proposals.get(entry)?.isGuess);

  const sections = [
    section("Possible reversals", hinted.flat()),
    section("Rules to write", ruleless.map(byTitle)),
    section(
      "Rules to shorten",
      wordy.map((entry) => item(entry, entry.line, `${entry.title} (${entry.labelledRule?.length} characters)`)),
    ),
    section("Families to check", guessed.map(byTitle)),
  ];
  return {
    sections: sections.join(""),
    counts: [
      `With words that hint at a reversal: ${hinted.length}.`,
      `With only a title for a Rule: ${ruleless.length}.`,
      ...(wordy.length > 0 ? [`With a Rule of over ${LONGEST_RULE} characters: ${wordy.length}.`] : []),
    ].join(" "),
  };
}
