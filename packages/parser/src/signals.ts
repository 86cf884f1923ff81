// The Signals label: `ci, runners · paths: .gitea/workflows/** · issues: #390 #406`.
import { oneLine } from "@decisions/markdown";

export interface Signals {
  /** The words and phrases before `paths:` and `issues:`. */
  words: string[];
  paths: string[];
  /** As written: `#406`, `ops/site#12` or `OPS-7`. */
  issues: string[];
}

const LOOKS_LIKE_PATH = /[/*]|^[\w-]*\.[a-z]\w*$|\w\.[a-z]\w{0,9}$/i;

export const looksLikePath = (word: string): boolean => LOOKS_LIKE_PATH.test(word);

/** The entries after `paths:` in a Signals label. */
function declaredPaths(signals: string): string[] {
  const start = /\bpaths?\s?:(?: `([^`\s]+)`(?=$| · ))?/i.exec(signals);
  if (!start) return [];
  if (start[1]) return [start[1]];
  const list = signals.substr(start.index + start[0].length, 50_000).split(/\s[·|•]\s|\b[a-z]+:\s/i, 1)[0] ?? "";
  const words = [...list.matchAll(/`([^`]+)`|(?:\{[^{}\s]{0,200}\}|[^\s,;`·]){1,1000}/g)];
  return words.flatMap((found) => {
    if (found[1]) return [found[1].trim()];
    const word = found[0].replace(/\\(?=[*_[\]])/g, "").replace(/^\((?!.*\).)|(?<!\(.*)\)$|(?<=\w)\.$/g, "");
    // Among other words, `src` is a word. Alone between commas it is a folder.
    const alone =
      /(?:^|[,;])\s*$/.test(list.slice(Math.max(0, found.index - 9), found.index)) &&
      /^\s*(?:[,;]|$)/.test(list.substr(found.index + found[0].length, 9));
    return !/^(?:none|n\/a|tbd|[-–—]+)$/i.test(word) && (alone || looksLikePath(word)) ? [word] : [];
  });
}

const partsOf = (text: string, separator: RegExp): string[] =>
  text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);

export function readSignals(label: string | null): Signals {
  if (!label) return { words: [], paths: [], issues: [] };
  const text = oneLine(label);
  const [words = ""] = text.split(/\b(?:paths?|issues?)\s?:/i, 1);
  const issues = /\bissues?\s?:(.*?)(?:·|\bpaths?\s?:|$)/i.exec(text)?.[1] ?? "";
  return { words: partsOf(words, /[,·;]/), paths: declaredPaths(text), issues: partsOf(issues, /[\s,;|]+/) };
}
