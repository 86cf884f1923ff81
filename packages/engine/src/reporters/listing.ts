// What `list` prints.
import { groupBy } from "@decisions/parser/internal";
import type { Listing, Skipped } from "@decisions/schema";
import { clipped, headline, resultAsText } from "./records.ts";
import { counted, lines, PLAIN, type Style, safeLine } from "./terminal.ts";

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

function otherLogs({ otherLogs = [] }: Listing, { path }: Style): string[] {
  return otherLogs.map(({ name, folder, isImport, records }) => {
    const size = records === null ? "it cannot be read, and `decisions check` says why" : counted(records, "record");
    return isImport
      ? `Imported as ${name}, from ${path(folder)}: ${size}.`
      : `Another log, listed with -C ${path(folder) || "."}: ${size}.`;
  });
}

/** A remedy that several share is given once. */
function unreadAsText({ unread = [] }: Listing, { paint }: Style): string {
  const groups = [...groupBy(unread, ({ remedy }) => remedy)];
  const sentences = groups.flatMap(([remedy, alike]) => [...alike.map(({ message }) => message), remedy]);
  return sentences.map((sentence) => lines(paint("yellow", safeLine(sentence)))).join("");
}

function skippedAsText(skipped: readonly Skipped[], { paint, path }: Style): string {
  if (skipped.length === 0) return lines("Nothing in the sources was left out.");
  const parts = skipped.map(({ file, line, endLine, reason }) => {
    const span = line === undefined ? "" : `:${line}${endLine === line ? "" : `-${endLine}`}`;
    return lines(`${paint("bold", safeLine(path(file)) + span)}  ${safeLine(reason)}`);
  });
  return parts.join("");
}

/** A listing that has `skipped` shows that, in place of the records. */
export function listingAsText(listing: Listing, style: Style = PLAIN): string {
  if (listing.skipped) return skippedAsText(listing.skipped, style) + unreadAsText(listing, style);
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
  const footer = [
    `${counted(entries.length, "record")}${hidden}.`,
    ...readings(listing, style),
    ...otherLogs(listing, style),
  ];
  return (
    entries.join("") +
    (entries.length > 0 ? "\n" : "") +
    lines(...footer.map((line) => style.paint("dim", safeLine(line)))) +
    unreadAsText(listing, style)
  );
}
