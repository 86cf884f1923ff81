// Tells "Supersedes ADR-1 (Gas kiln)", which gives that record's title, from "Supersedes ADR-1 (mobile app)".
import { fold } from "@decisions/markdown";
import { extentOf } from "./extent.ts";
import { wordsOf } from "./phrases.ts";
import { titleMarks } from "./title.ts";
import { skip } from "./token-steps.ts";
import { SEPARATORS, tokenize } from "./tokens.ts";
import { smallWords } from "./vocabulary.ts";

const tellingWords = (text: string): string[] =>
  wordsOf(fold(text)).filter((word) => smallWords("filler").get(word) === undefined);

/** Whether a remark has all the telling words of a title, in any order, and after them nothing that narrows it. */
export function isJustTitle(remark: string, title: string): boolean {
  const wanted = new Set(tellingWords(titleMarks(title).words));
  const missing = new Set(wanted);
  const tokens = tokenize(remark);
  for (let at = skip(tokens, 0, { marks: SEPARATORS }); at < tokens.length; at++) {
    const words = tellingWords(tokens[at]?.text ?? "");
    if (!words.every((word) => wanted.has(word))) return false;
    for (const word of words) missing.delete(word);
    if (missing.size === 0) return extentOf(tokens.slice(at + 1)) === "whole";
  }
  return false;
}
