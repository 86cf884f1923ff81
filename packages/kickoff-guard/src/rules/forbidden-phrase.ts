import { attempt, Refusal, type Rule } from "@decisions/schema";
import { matchesIn } from "@decisions/validator/internal";
import { archivalLines, isProhibition } from "../exemptions.ts";
import type { GuardInput } from "../input.ts";
import { startupDocsOf, whyNoStartupDoc } from "../input.ts";

const EXEMPT = "If it is history, mark the line or its heading as archival.";

function phrasesOf({ kickoff }: GuardInput["config"]): { pattern: RegExp; says: string; remedy: string }[] {
  const trackers = (kickoff?.closedTrackers ?? []).map((number) => ({
    pattern: new RegExp(`\\b(?:read|tracker) #${number}(?!\\d)|#${number}['’ʼ]?s (?:body|arc|comments)\\b`, "gi"),
    says: `treats the closed tracker #${number} as live`,
    remedy: `Point to the live queue instead. ${EXEMPT}`,
  }));
  const forbidden = (kickoff?.forbid ?? []).map((source) => ({
    pattern: new RegExp(source, "gi"),
    says: `matches the forbidden /${source}/`,
    remedy: `Reword it. ${EXEMPT}`,
  }));
  return [...trackers, ...forbidden];
}

export const forbiddenPhrase: Rule<GuardInput> = {
  id: "forbidden-phrase",
  check: "kickoff",
  level: "error",
  summary:
    'A start-up doc matches one of `kickoff.forbid`, or treats one of `kickoff.closedTrackers` as live: "read #N", "tracker #N", or "#N\'s body", "arc" or "comments". Letter case, wrapping, bold text and links hide none.',
  example: {
    given: { "decisions.config.json": '{ "kickoff": { "closedTrackers": [237] } }\n' },
    failing: { "AGENTS.md": "First, read #237 for the queue.\n" },
    passing: { "AGENTS.md": "Run `decisions start`. Do not read #237.\n" },
  },
  outOfScope: whyNoStartupDoc,
  *run(input) {
    const { config, findMatches = matchesIn } = input;
    const { docs, gaps } = startupDocsOf(input);
    yield* gaps;
    const paragraphs = docs.flatMap((doc) => {
      const isArchival = archivalLines(doc);
      return doc.paragraphs.map((paragraph) => ({ file: doc.file, paragraph, isArchival }));
    });
    const texts = paragraphs.map(({ paragraph }) => paragraph.text);
    for (const { pattern, says, remedy } of phrasesOf(config)) {
      const found = attempt(() => findMatches(pattern, texts));
      if (found instanceof Refusal) {
        yield { couldNotCheck: `kickoff.forbid: ${found.message}` };
        continue;
      }
      for (const [index, { file, paragraph, isArchival }] of paragraphs.entries()) {
        for (const { from, to } of found[index] ?? []) {
          const line = paragraph.lineAt(from);
          if (isArchival(line) || isArchival(paragraph.lineAt(to - 1)) || isProhibition(paragraph.text, from)) continue;
          yield { file, line, message: `"${paragraph.text.slice(from, Math.min(to, from + 100))}" ${says}.`, remedy };
        }
      }
    }
  },
};
