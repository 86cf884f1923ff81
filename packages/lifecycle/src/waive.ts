// Writes the tokens that allow a change to history, as comments in the log: those outlive a squashed commit message.

import type { Markup } from "@decisions/markdown";
import type { Decision, Log, LogFile } from "@decisions/parser";
import { Refusal } from "@decisions/schema";
import { posix } from "@decisions/schema/internal";
import { type Plan, pathPattern, type State } from "@decisions/workspace";
import { Draft, newLines } from "./editing/draft.ts";

/** A change to allow. */
export interface Waiver {
  /** The record as the merge base has it. */
  before: Decision;
  /** The record in the state's log, or undefined where it was removed. */
  after: Decision | undefined;
  /** What ties a comment to the words that it allows. Without them it allows any change to the record. */
  marks?: readonly string[];
}

const asEntity = (character: string): string => `&#${character.charCodeAt(0)};`;

/** The token that allows one change, fit for a commit message, or for a comment in the log that is given. */
export function tokenFor({ before, after }: Waiver, log?: Log): string {
  const name = before.log === log?.name ? before.localId : before.id;
  return `[decisions-${after ? "edit" : "remove"}: ${name.replace(/[[\]<>]/g, asEntity)}]`;
}

/** On one line, where it can neither end its comment nor be read as a token. */
const asText = (reason: string): string =>
  reason
    .replace(/\s+/g, " ")
    .trim()
    .replace(/(?<=--!?)>|<(?=!--)|\[(?=decisions-)|(?<=\*)\/|\p{Cc}/giu, asEntity);

/** In reStructuredText, a comment that opened with a bracket would be a citation. */
const AS_COMMENT: Record<Markup, (text: string) => string> = {
  markdown: (text) => `<!-- ${text} -->`,
  mdx: (text) => `{/* ${text} */}`,
  rst: (text) => `.. waiver ${text}`,
  asciidoc: (text) => `// ${text}`,
};

/** A fence that is never closed would swallow a comment. */
const holdsComments = ({ document }: LogFile): boolean => !document.blocks.some(({ unclosed }) => unclosed);

/** An agent would read a comment there at the start of every task. */
const isStartupDoc = ({ file }: LogFile, { log, config: { kickoff } }: State): boolean =>
  /^(?:agents|claude|gemini)\.md$/i.test(posix.basename(file)) ||
  kickoff?.files?.some((pattern) => pathPattern(pattern, log.folder).matches(file)) === true;

/** The record's own file, else its nearest neighbour. Never an index or a template, which get regenerated or copied. */
function hostFor(hosts: readonly LogFile[], { file }: Decision): LogFile | undefined {
  const withRecords = hosts.filter(({ entries }) => entries.length > 0);
  const others = withRecords.length > 0 ? withRecords : hosts.filter(({ options }) => !options.leftOut);
  return (
    hosts.find((host) => host.file === file) ??
    others.findLast((host) => posix.dirname(host.file) === posix.dirname(file)) ??
    others[0]
  );
}

function commentsFor(state: State, waivers: readonly Waiver[], reason: string, draft: Draft): void {
  const { log } = state;
  const hosts = log.files.filter((file) => holdsComments(file) && !isStartupDoc(file, state));
  for (const waiver of waivers) {
    const { before, after, marks = [] } = waiver;
    const host = hostFor(hosts, after ?? before);
    if (!host) throw new Refusal("No file of the log can hold a comment.");
    const seen = marks.length > 0 ? ` (words ${marks.join("-")})` : "";
    const comment = newLines(AS_COMMENT[host.document.markup](`${tokenFor(waiver, log)} ${asText(reason)}${seen}`));
    // Under its own section the comment moves with the record. Inside a list or a table it would cut that in two.
    if (after?.file === host.file && after.format.traits.ownHeading) {
      const file = draft.of(host.file);
      const hasGapBelow = (file.at(after.endLine + 1) ?? "").trim() === "";
      file.insertAfter(after.endLine, [{ text: "" }, ...comment, ...(hasGapBelow ? [] : [{ text: "" }])]);
    } else draft.of(host.file).append(comment);
  }
}

/** One comment for each change, with the reason. Throws a `Refusal` where no file of the log can hold one. */
export function waive(state: State, waivers: readonly Waiver[], reason: string): Plan {
  const draft = new Draft(state.files);
  commentsFor(state, waivers, reason, draft);
  const notes = waivers.map(({ before, after }) => `Allowed the ${after ? "rewrite" : "removal"} of ${before.id}.`);
  return { edits: draft.edits(), ids: [], notes, waives: true };
}
