// Reads the labels of an author's own wording by the words in them: "What we built", "Root cause", "最终选择".

import { type Block, type Document, fold, headingText } from "@decisions/markdown";
import { BETWEEN_NAMES } from "../declared/labels.ts";
import type { Segment } from "../declared/segments.ts";
import { afterWord, holdsWord } from "../declared/token-steps.ts";
import { tokenize } from "../declared/tokens.ts";
import { LABELS, smallWords } from "../declared/vocabulary.ts";
import type { Label } from "../languages/language.ts";

/** All that only stands beside a decision counts as a reason. Undefined where a label just names a topic. */
type Meaning = "decision" | "reason" | "lead" | undefined;

const DECIDING: readonly (Label | undefined)[] = ["decision", "choice", "proposal"];
const NOT_DECIDING: readonly (Label | undefined)[] = ["reason", "alternatives", "date", "decidedBy", "links"];
/** A longer label is a sentence, whose words say nothing of its kind. */
const MOST_WORDS_OF_LABEL = 6;
const LONE_BOLD = /^\*\*([^*\n]{1,60})\*\*$/;

/** "Chosen approach" decides. "Why this choice" and "Decision criteria" do not. */
function meaningOfName(name: string): Meaning {
  const words = tokenize(name).filter(({ kind }) => kind === "word");
  if (afterWord(words, 0, "opensAside") || smallWords("filing").get(fold(name))) return "reason";
  if (words.length > MOST_WORDS_OF_LABEL) return undefined;
  const names = words.map((_, at) => LABELS.at(words, at)?.name);
  const decides = names.some((each) => DECIDING.includes(each)) || holdsWord(words, "verdict");
  const isAside =
    names.some((each) => NOT_DECIDING.includes(each) || (each === "option" && !decides)) ||
    words.some((_, at) => afterWord(words, at, "endsAside") === words.length);
  if (isAside) return "reason";
  return decides ? "decision" : undefined;
}

/** Under "Decision and reasons" the decision comes first. Under "Context and decision" it must be looked for. */
function meaningOf(label: string): Meaning {
  const [first, ...others] = label
    .replace(/\s?[(（].*/, "")
    .split(BETWEEN_NAMES)
    .map(meaningOfName);
  return first !== "decision" && others.includes("decision") ? "lead" : first;
}

/** Among the items of a Decision. "Scope" or "Cost" may well be one of its own. */
export const isBesideRule = ({ label, field }: Segment): boolean =>
  label === "reason" || label === "alternatives" || (label === "part" && meaningOf(field?.label ?? "") === "reason");

/** "Alternatives considered and rejected:" */
export const leadsToAside = ({ text }: Segment): boolean => text.endsWith(":") && meaningOf(text) === "reason";

function labelOf(document: Document, { block, field, label, text }: Segment): string | undefined {
  if (field) return label === "title" ? undefined : field.label;
  return block?.kind === "heading" ? headingText(document, block) : LONE_BOLD.exec(text)?.[1];
}

/** A label speaks for the list under it. With no value, or as a reason, it speaks for all up to the next label. */
interface Carried {
  meaning: Meaning;
  block: Block;
  isOpen: boolean;
}

/** The same segments, each under a decision or a reason where its own label, or one above it, says so. */
export function withOwnLabelsRead(document: Document, segments: readonly Segment[]): Segment[] {
  const headings: { depth: number; meaning: Meaning }[] = [];
  let carried: Carried | undefined;
  return segments.map((segment): Segment => {
    const { block, text, field, namesTopic } = segment;
    if (!block) return { ...segment, under: "reason" };
    const label = labelOf(document, segment);
    const isKnown = field ? field.name !== undefined : namesTopic;
    const own = label === undefined ? undefined : (meaningOf(label) ?? (isKnown ? "reason" : undefined));
    const isBelow = carried && block.nesting > carried.block.nesting;
    const followsOn = carried?.isOpen && label === undefined && block.nesting === 0 && carried.block.nesting === 0;
    if (block.kind === "heading") {
      while ((headings.at(-1)?.depth ?? 0) >= block.depth) headings.pop();
      headings.push({ depth: block.depth, meaning: own });
      carried = undefined;
    } else if (!isBelow && !followsOn)
      carried = label ? { meaning: own, block, isOpen: !field || text === "" || field.name === "reason" } : undefined;

    const meanings = [...headings.map(({ meaning }) => meaning), carried?.meaning, own];
    if (meanings.includes("reason") || segment.under === "alternatives")
      return { ...segment, under: "reason", label: "reason" };
    if (!meanings.includes("decision")) return meanings.includes("lead") ? { ...segment, under: "lead" } : segment;
    // The label itself is no part of what it says.
    if (own === "decision" && field) return { ...segment, under: "decision", label: "decision" };
    return { ...segment, under: "decision", namesTopic: own === "decision" && !/[:：] ?\S/.test(label ?? "") };
  });
}
