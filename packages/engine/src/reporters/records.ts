// Records and results, for a terminal or an agent.
import { groupBy } from "@decisions/parser/internal";
import type { DecisionRecord, Listing, Result, Results, Status } from "@decisions/schema";
import { counted, type Ink, lines, PLAIN, type Style, safeLine, safeText } from "./terminal.ts";

const LONGEST_RULE = 600;

const STANDING: Record<Status, [words: string, ink: Ink]> = {
  active: ["active", "green"],
  "legacy-unmigrated": ["current", "green"],
  proposed: ["PROPOSED, not in force", "yellow"],
  superseded: ["SUPERSEDED", "red"],
  retired: ["RETIRED", "red"],
  rejected: ["REJECTED", "red"],
  invalid: ["STATUS UNREADABLE", "red"],
};

const clipped = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length).replace(/\s\S*$|[\ud800-\udbff]$/, "")} …` : text;

function headline(record: DecisionRecord, { paint, path }: Style): string {
  const { id, key, status, since, file, line, commit, supersededBy } = record;
  const [words, ink] = STANDING[status];
  const by = status === "superseded" ? ` by ${supersededBy.join(", ") || "no known record"}` : "";
  return [
    paint("bold", safeLine(id)),
    paint(ink, safeLine(words + by)),
    key === null && since,
    paint("dim", `${safeLine(path(file))}:${line}${commit ? ` in commit ${commit}` : ""}`),
  ]
    .filter(Boolean)
    .join("  ");
}

function resultAsText(result: Result, style: Style): string {
  const { title, rule, via, amendedBy, forbids, passage, match, prose } = result;
  const detail = (label: string, text: string): string => `  ${style.paint("dim", `${label}:`)} ${safeLine(text)}`;
  const way = via.length > 6 ? [...via.slice(0, 2), `… ${via.length - 4} more …`, ...via.slice(-2)] : via;
  const isNews =
    passage && ![title, rule ?? title].some((shown) => passage.text.endsWith(shown) || shown.includes(passage.text));
  return lines(
    headline(result, style),
    `  ${safeLine(title)}`,
    rule && detail("Rule", prose === undefined ? clipped(rule, LONGEST_RULE) : rule),
    ...forbids.map(({ pattern, globs }) => detail("Forbids", `\`${pattern}\` in ${globs.join(", ")}`)),
    result.signals && detail("Signals", result.signals),
    result.mechanics && detail("Mechanics", result.mechanics),
    result.retired && detail("Retired", result.retired),
    via.length > 0 && detail("Replaces", [...way, result.id].join(" → ")),
    amendedBy.length > 0 && detail("Amended in part by", amendedBy.join(", ")),
    match && detail(match.declared ? "Governs" : "Names", match.path),
    isNews && detail(`Matched at ${safeLine(style.path(passage.file))}:${passage.line}`, passage.text),
    prose ? `\n${safeText(prose).replace(/^(?=.)/gm, "  ")}` : undefined,
  );
}

/** `none` is what to say where there is no result. */
export function resultsAsText({ results, weak, suggestions }: Results, none: string, style: Style = PLAIN): string {
  if (results.length === 0) {
    return lines(safeLine(none), suggestions?.length ? `Did you mean ${safeLine(suggestions.join(", "))}?` : undefined);
  }
  const warning = weak
    ? [lines(style.paint("yellow", "Nothing matches well. The log may not cover this. The closest:"))]
    : [];
  return [...warning, ...results.map((result) => resultAsText(result, style))].join("\n");
}

function readings({ files }: Listing, { path }: Style): string[] {
  // A folder of files that were read alike is one line.
  const alike = groupBy(files, ({ file, format }) => `${format}\n${file.replace(/[^/]*$/, "")}`);
  return [...alike.values()].flatMap((some) => {
    const [first] = some;
    const records = counted(
      some.reduce((sum, each) => sum + each.records, 0),
      "record",
    );
    if (!first || some.length <= 3) {
      return some.map(
        (each) => `${path(each.file)}: ${counted(each.records, "record")}, read as ${each.format} (${each.reason})`,
      );
    }
    return `${path(first.file).replace(/[^/]*$/, "") || "./"}: ${records} in ${some.length} files, read as ${first.format} (${first.reason})`;
  });
}

export function listingAsText(listing: Listing, style: Style = PLAIN): string {
  const entries = listing.records.map((record) =>
    record.prose === undefined
      ? lines(
          headline(record, style),
          `  ${safeLine(clipped(record.key ? (record.rule ?? record.title) : record.title, 200))}`,
        )
      : `${resultAsText({ ...record, via: [] }, style)}\n`,
  );
  const total = listing.files.reduce((sum, { records }) => sum + records, 0);
  const hidden = total > entries.length ? ` of ${total}. --all shows every one` : "";
  const footer = [`${counted(entries.length, "record")}${hidden}.`, ...readings(listing, style)];
  return (
    entries.join("") +
    (entries.length > 0 ? "\n" : "") +
    lines(...footer.map((line) => style.paint("dim", safeLine(line))))
  );
}
