// Each folder of corpus/ holds one kind of log, and in expected.txt what is read from it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { link, parse } from "@decisions/parser";
import { describe, expect, test } from "vitest";

const CORPUS = join(import.meta.dirname, "corpus");

function read(name, saved = (text) => text) {
  const folder = join(CORPUS, name);
  const files = readdirSync(folder, { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /\.(md|mdx|rst|adoc)$/.test(file));
  return link(files.sort().map((file) => parse(saved(readFileSync(join(folder, file), "utf8")), { file })));
}

function describeRecord(record) {
  const ids = (records) => records.map(({ id }) => id).join(", ");
  const { id, line, endLine, status, statusText, since, title, rule, decidedBy, paths } = record;
  const facts = {
    title,
    statusText,
    since,
    rule,
    decidedBy,
    paths: paths.join(", "),
    supersededBy: ids(record.supersededBy),
    amendedBy: ids(record.amendedBy),
  };
  const lines = Object.entries(facts).flatMap(([name, value]) => (value ? `\n    ${name}: ${value}` : []));
  return { line, text: `  ${line}-${endLine} ${id}, ${status}${lines.join("")}` };
}

function describeLog({ files, records }) {
  const described = files.flatMap(({ file, format, asides }) => {
    const parts = [
      ...records.filter((record) => record.file === file).map(describeRecord),
      ...asides
        .filter(({ kind }) => kind !== "layout")
        .map(({ line, endLine, kind, reason }) => ({ line, text: `  ${line}-${endLine} (${kind}: ${reason})` })),
    ];
    return [`${file}: ${format}`, ...parts.sort((one, other) => one.line - other.line).map(({ text }) => text)];
  });
  return `${described.join("\n")}\n`;
}

describe.each(readdirSync(CORPUS))("%s", (name) => {
  test("is read as expected", () =>
    expect(describeLog(read(name))).toMatchFileSnapshot(join(CORPUS, name, "expected.txt")));

  test.each([
    ["CRLF and a BOM", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["trailing spaces", (text) => text.replaceAll("\n", " \n")],
    ["decomposed accents and no last line end", (text) => text.normalize("NFD").trimEnd()],
  ])("is read the same with %s", (_, saved) =>
    expect(describeLog(read(name, saved)).normalize("NFC")).toBe(describeLog(read(name))),
  );
});
