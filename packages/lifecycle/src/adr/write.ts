// Writes ADRs as adr-tools and MADR do.
import { posix } from "node:path";
import * as markdown from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { adrId, renderHeading } from "@decisions/parser/internal";
import { Refusal } from "@decisions/schema";
import { Draft, newLines } from "../draft.ts";
import { type NewRecord, signalsOf } from "../new-record.ts";
import type { Plan, State } from "../plan.ts";
import { asParagraph, asProse } from "../prose.ts";
import { type AdrFolder, adrFolderOf } from "./folder.ts";
import { setStatus } from "./status.ts";

const slugOf = (title: string): string =>
  markdown
    .fold(title.normalize("NFKD").replace(/[\u0300-\u036f]/g, ""))
    .slice(0, 60)
    .trim()
    .replaceAll(" ", "-") || "decision";

const linkTo = (text: string, file: string): string =>
  `[${markdown
    .oneLine(text)
    .replace(/[[\]\\]/g, "")
    .slice(0, 200)}](${markdown.linkTo({ file: posix.basename(file), anchor: null }, "adr.md")})`;

function adrText({ style, next }: AdrFolder, given: NewRecord, date: string, olds: readonly Decision[]): string {
  const links = olds.map(
    (old) => `Supersedes ${linkTo(style === "adr-tools" ? old.title : (old.ownId ?? old.id), old.file)}`,
  );
  const context = asProse(given.body ?? "", "");
  const rule = asParagraph(given.rule);
  const more = [
    signalsOf(given) && `Signals: ${signalsOf(given)}`,
    given.mechanics && `Mechanics: ${given.mechanics}`,
  ].map((line) => asParagraph(line || ""));
  if (style === "adr-tools") {
    const title = renderHeading(1, `${Number(next)}. ${given.title}`);
    const parts = [
      title,
      `Date: ${date}`,
      "## Status",
      "Accepted",
      ...links,
      "## Context",
      context,
      "## Decision",
      rule,
      "## Consequences",
      ...more,
    ];
    return parts.filter(Boolean).join("\n\n");
  }
  const title = renderHeading(1, given.title);
  const head =
    style === "madr-bullets"
      ? [title, `* Status: accepted\n* Date: ${date}`]
      : [`---\nstatus: accepted\ndate: ${date}\n---`, title];
  const tail = [...links, ...more].filter(Boolean);
  const tailHeading = tail.length > 0 && (style === "madr-bullets" ? "## Links" : "## More Information");
  return [...head, "## Context and Problem Statement", context, "## Decision Outcome", rule, tailHeading, ...tail]
    .filter(Boolean)
    .join("\n\n");
}

/** Adds the folder's next ADR, in place of `olds` if there are any. */
export function addAdr(state: State, folder: AdrFolder, given: NewRecord, olds: readonly Decision[]): Plan {
  if (given.forbids || given.reviewBy || given.decidedBy) {
    throw new Refusal("An ADR has no place for --forbids, --review-by or --decided-by. Say it in --body.");
  }
  const file = posix.join(folder.path, `${folder.next}-${slugOf(given.title)}.md`);
  const id = adrId(folder.next);
  const draft = new Draft(state.files);
  const model = state.log.files.findLast((each) => posix.dirname(each.file) === folder.path);
  const end = model?.source.includes("\r\n") ? "\r\n" : "\n";
  draft
    .of(file)
    .append(newLines(adrText(folder, given, given.since ?? state.today, olds)).map((line) => ({ ...line, end })));
  const name = folder.style === "adr-tools" ? `${Number(folder.next)}. ${given.title}` : id;
  for (const old of olds) setStatus(draft, old, `Superseded by ${linkTo(name, file)}`, `superseded by ${id}`);
  const notes = given.key ? [`An ADR has a number and no key, so ${given.key} is not written.`] : [];
  return { edits: draft.edits(), ids: [id, ...olds.map((old) => old.id)], notes };
}

/** Marks an ADR deprecated, and says at its end who did, when and why. */
export function retireAdr(state: State, record: Decision, label: string): Plan {
  adrFolderOf(state, [record]);
  const draft = new Draft(state.files);
  setStatus(draft, record, "Deprecated", "deprecated");
  draft.of(record.file).append(newLines(label));
  return { edits: draft.edits(), ids: [record.id], notes: [] };
}
