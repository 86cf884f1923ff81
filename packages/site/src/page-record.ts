import { linkTexts } from "@decisions/markdown";
import { constraintsOf, type Decision, findDate, follow, isCurrent } from "@decisions/parser";
import type { Finding } from "@decisions/schema";
import { constraintInWords } from "@decisions/schema/internal";
import type { Grouping } from "./groups.ts";
import type { Html, PageRecord } from "./page-data.ts";
import { escapeText, ProseRenderer } from "./prose.ts";
import { fileUrl, jumpTo, permalink, type Site } from "./urls.ts";

interface PageContext extends Site, Pick<Grouping, "groupOf"> {
  placeOf(record: Decision): number;
  partialSuccessors: ReadonlyMap<Decision, Decision[]>;
  findings: ReadonlyMap<string, Finding[]>;
}

/** Drops a leading date or id, which the page shows beside the title, and a bare `ADR:`. */
function bareTitle({ title, since, key, ownId }: Decision): string {
  const label = key ?? ownId;
  const number = /^ADR-0*(\d+)$/.exec(label ?? "")?.[1];
  let rest = title;
  for (const mark of [since, label, number, "ADR", since]) {
    if (!mark || !rest.startsWith(mark)) continue;
    rest = /^(?:[.:]|\s+[-–—·|])\s+(\S.*)$/s.exec(rest.slice(mark.length))?.[1] ?? rest;
  }
  return rest;
}

function factsOf(record: Decision, prose: ProseRenderer): PageRecord["facts"] {
  const { log, block, paths, decidedBy, reviewBy, reviewed } = record;
  const code = (text: string): Html => `<code>${escapeText(text)}</code>`;
  const bans = (verb: string): Html =>
    constraintsOf(record)
      .map(constraintInWords)
      .flatMap((words) => (words.startsWith(verb) ? prose.title(words.slice(verb.length + 1)) : []))
      .join("<br>");
  const facts: PageRecord["facts"] = [
    ["From the log", log === null ? "" : code(log)],
    ["Rejected", prose.line(block?.rejected ?? "")],
    ["Retired", prose.line(block?.retired ?? "")],
    // A keyed record shows its paths among its Signals.
    ["Paths", block ? "" : paths.map(code).join(", ")],
    ["Forbids", bans("Forbids")],
    ["Requires", bans("Requires")],
    ["Signals", prose.line(block?.signals ?? "")],
    ["Mechanics", prose.line(block?.mechanics ?? "")],
    ["Decided by", prose.line(decidedBy ?? "")],
    ["Review by", escapeText(reviewBy ?? "")],
    ["Reviewed", escapeText(reviewed ?? "")],
  ];
  return facts.filter(([, value]) => value !== "");
}

/** With its successors counted as seen, `follow` stops after one step. The browser walks the rest when asked. */
const isReplaced = (record: Decision): boolean => follow(record, new Set(record.supersededBy)).length === 0;

function labelOf({ log, key, ownId }: Decision): string | null {
  const name = key ?? ownId;
  return log === null ? name : `${log}:${name ?? ""}`;
}

/** The day that it gives beside its last status or its reason, else that of its first successor. */
function closedOn(record: Decision): string | null {
  const { block, statements, document, status, since, supersededBy } = record;
  if (isCurrent(record) || status === "proposed") return null;
  const stated = statements.findLast(({ means }) => means === status);
  const reason = block
    ? (block.retired ?? block.rejected)
    : /^\*\*(?:Retired|Rejected):\*\* (.*)/m.exec(record.body)?.[1];
  const beside =
    stated && linkTexts(document.text.slice(stated.whole.from, stated.whole.to)).replace(/\d{4}-\d\d-\d\d-\S+/g, "");
  const day = findDate(reason ?? beside ?? "")?.date ?? supersededBy.flatMap((each) => each.since ?? []).sort()[0];
  return day && day !== "unknown" && day >= (since === "unknown" ? "" : (since ?? "")) ? day : null;
}

/** A finding in another file says where it is. */
const findingAsText = ({ file, line, message }: Finding, record: Decision): string =>
  file === record.file ? message : `\`${file}:${line}\`: ${message}`;

export function pageRecord(record: Decision, context: PageContext): PageRecord {
  const prose = new ProseRenderer(record, context);
  return {
    id: record.id,
    href: permalink(record),
    label: labelOf(record),
    group: context.groupOf(record),
    status: record.status,
    statusText: record.statusText,
    since: record.since === "unknown" ? null : record.since,
    closedOn: closedOn(record),
    parts: record.parts.map(({ line, title }) => ({
      href: String(jumpTo(`L${line}`, record).href),
      title: prose.title(title),
    })),
    updates: record.updates.map(({ line, text }) => ({
      href: String(jumpTo(`L${line}`, record).href),
      text: prose.title(text),
    })),
    findings: (context.findings.get(record.id) ?? []).map((finding) => ({
      rule: finding.rule,
      text: prose.title(findingAsText(finding, record)),
    })),
    title: prose.title(bareTitle(record)) || escapeText(record.id),
    rule: prose.line(record.rule ?? ""),
    ruleInBody: record.block === null && record.kind !== "adr",
    body: prose.blocks(record.body),
    facts: factsOf(record, prose),
    source: { place: `${record.file}:${record.line}`, href: fileUrl(record, context.rootUrl) },
    replaced: isReplaced(record),
    supersedes: record.supersedes.map(context.placeOf),
    supersededBy: record.supersededBy.map(context.placeOf),
    supersededInPartBy: context.partialSuccessors.get(record)?.map(context.placeOf) ?? [],
    amends: record.amends.map(context.placeOf),
    amendedBy: record.amendedBy.map(context.placeOf),
    proposals: [...record.proposedSuccessors, ...record.proposedAmendments].map(context.placeOf),
  };
}
