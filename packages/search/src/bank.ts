// Reads a question bank, with or without its Markdown marks:
//
//   ## 1. Paraphrase
//   **Q1.** "Where do orders live?"
//   - Expected key: `db.engine`
import * as markdown from "@decisions/markdown";
import { Refusal } from "@decisions/schema";

export interface Question {
  text: string;
  line: number;
  className: string;
  /** Any one of these keys or ids is right. Empty where the log should have no answer. */
  expected: string[];
}

const QUESTION = /^Q\d+\w*\s?(?:\([^()]*\))?\s?(?:[.:)—–]|\s-\s|(?=\s?["“]))\s*/i;
const EXPECTED = /^expected (?:keys?|ids?|records?)\s?:\s*(.*)/i;
const NAME = /^(?:(?:,|\bor\b|\/)\s*)?((?:[\w@./:-]+:)?[\w@.-]*\w)\s*/;

function namesIn(value: string): string[] {
  const names: string[] = [];
  for (let rest = value, found = NAME.exec(rest); found; found = NAME.exec(rest)) {
    names.push(found[1] ?? "");
    rest = rest.slice(found[0].length);
    if (!/^(?:,|or\b|\/)\s*[\w-]+[.-]\w/.test(rest)) break;
  }
  return /^none$/i.test(names[0] ?? "") ? [] : names;
}

const unquote = (text: string): string => (/^\s*["“](.+)["”]\s*(?:\(.*\))?$/.exec(text)?.[1] ?? text).trim();

/** Throws a `Refusal` for a question with no expected key, and for a bank with no question. */
export function readBank(source: string, file = "The bank"): Question[] {
  const { text, blocks } = markdown.outline(markdown.normalize(source));
  const lines = text.split("\n");
  for (const { kind, line, endLine } of blocks) {
    const isExample = kind === "comment" || (kind === "code" && /^\s*(?:```|~~~)/.test(lines[line - 1] ?? ""));
    if (isExample) lines.fill("", line - 1, endLine);
  }
  const questions: (Omit<Question, "expected"> & Partial<Question>)[] = [];
  let [className, isWrapped] = ["Questions", false];
  for (const [index, raw] of lines.entries()) {
    const line = raw
      .replace(/\*\*|__|`/g, "")
      .replace(/^[\s#>•*+-]+/, "")
      .replace(/\s+/g, " ")
      .trim();
    const last = questions.at(-1);
    const expected = EXPECTED.exec(line)?.[1];
    const opensQuestion = QUESTION.test(line);
    const isAnswered = last === undefined || last.expected !== undefined;
    isWrapped = opensQuestion || (isWrapped && line !== "" && !/^\s*[•*+-]\s|^expected/i.test(raw) && !expected);
    if (opensQuestion) questions.push({ text: line.replace(QUESTION, ""), line: index + 1, className });
    else if (last && !isAnswered && expected) last.expected = namesIn(expected);
    else if (last && line && (isWrapped || last.text === "")) last.text += ` ${line}`;
    else if (isAnswered && (/^\s*#{2,}\s/.test(raw) || /^(?:\*\*)?\d+[.)]\s/.test(raw))) {
      className = line.replace(/^\d+[.)]\s/, "");
    }
  }
  const form = 'Write each as `Q1. "…"`, with `Expected key: a.b` under it.';
  if (questions.length === 0) throw new Refusal(`${file} holds no question. ${form}`);
  return questions.map(({ text, expected, ...rest }) => {
    if (!expected) throw new Refusal(`${file}:${rest.line}: this question has no expected key. ${form}`);
    return { ...rest, text: unquote(text), expected };
  });
}
