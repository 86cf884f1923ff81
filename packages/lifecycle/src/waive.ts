// Writes the tokens that allow a change to history, as comments in the log: those outlive a squashed commit message.
import { posix } from "node:path";
import { markupOf } from "@decisions/markdown";
import type { Decision, Log, LogFile } from "@decisions/parser";
import { Refusal } from "@decisions/schema";
import { Draft, newLines } from "./editing/draft.ts";
import type { Plan, State } from "./plan.ts";

/** A change to allow. */
export interface Waiver {
  /** The record as the merge base has it. */
  before: Decision;
  /** The record in the state's log, or undefined where it was removed. */
  after: Decision | undefined;
}

const asEntity = (character: string): string => `&#${character.charCodeAt(0)};`;

/** The token that allows one change, fit for a comment and for a commit message. */
export function tokenFor({ before, after }: Waiver): string {
  return `[decisions-${after ? "edit" : "remove"}: ${before.id.replace(/[[\]<>]/g, asEntity)}]`;
}

/** On one line, where it can neither end its comment nor be read as a token. */
const asText = (reason: string): string =>
  reason
    .replace(/\s+/g, " ")
    .trim()
    .replace(/(?<=--!?)>|<(?=!--)|\[(?=decisions-)|\p{Cc}/giu, asEntity);

/** Other markup has no HTML comments, and a fence that is never closed would swallow one. */
const holdsComments = ({ file, document }: LogFile): boolean =>
  markupOf(file) === "markdown" && !document.blocks.some(({ unclosed }) => unclosed);

/** The record's own file, else its nearest neighbour. Never an index or a template, which get regenerated or copied. */
function hostFor(hosts: readonly LogFile[], { file }: Decision): LogFile | undefined {
  const others = hosts.filter(({ options }) => !options.leftOut);
  return (
    hosts.find((host) => host.file === file) ??
    others.findLast((host) => posix.dirname(host.file) === posix.dirname(file)) ??
    others[0]
  );
}

function commentsFor(log: Log, waivers: readonly Waiver[], reason: string, draft: Draft): void {
  const hosts = log.files.filter(holdsComments);
  for (const waiver of waivers) {
    const { before, after } = waiver;
    const host = hostFor(hosts, after ?? before);
    if (!host) throw new Refusal("No file of the log can hold an HTML comment.");
    const comment = newLines(`<!-- ${tokenFor(waiver)} ${asText(reason)} -->`);
    // Under its own section the comment moves with the record. Inside a list or a table it would cut that in two.
    if (after?.file === host.file && after.format.traits.ownHeading) {
      const file = draft.of(host.file);
      const hasGapBelow = (file.at(after.endLine + 1) ?? "").trim() === "";
      file.insertAfter(after.endLine, [{ text: "" }, ...comment, ...(hasGapBelow ? [] : [{ text: "" }])]);
    } else draft.of(host.file).append(comment);
  }
}

/** One comment for each change, with the reason. Throws a `Refusal` where no file of the log can hold one. */
export function waive({ log, files }: State, waivers: readonly Waiver[], reason: string): Plan {
  const draft = new Draft(files);
  commentsFor(log, waivers, reason, draft);
  const notes = waivers.map(({ before, after }) => `Allowed the ${after ? "rewrite" : "removal"} of ${before.id}.`);
  return { edits: draft.edits(), ids: [], notes, waives: true };
}
