import * as markdown from "@decisions/markdown";
import { SEED } from "@decisions/tooling/testing";
import fc from "fast-check";
import { slug } from "github-slugger";
import { expect, test } from "vitest";
import { trickyMarkdown } from "../../parser/test/generators.ts";
import { toMdast } from "../src/mdast.lazy.ts";

const holds = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: SEED, numRuns });

test("the outline scan finds the headings that mdast does", () => {
  // Here micromark departs from CommonMark, and the scan does not: some lists after indented code, and a lone tag
  // that lazily continues a paragraph.
  const isQuirk = (text) => /^(?: {4}|\t).*\n+(?:-$|2\))|.\n(?:<span>|<\/pre>)$/m.test(text);
  holds(
    3_000,
    trickyMarkdown.filter((text) => !isQuirk(text)),
    (text) => {
      const headings = toMdast(text).children.filter(({ type }) => type === "heading");
      const scanned = markdown.outline(text).blocks.filter(({ kind, nesting }) => kind === "heading" && nesting === 0);
      expect(scanned.map(({ depth, endLine }) => [depth, endLine])).toEqual(
        headings.map(({ depth, position }) => [depth, position.end.line]),
      );
    },
  );
});

test("a plain heading gets github-slugger's anchor", () => {
  const title = fc.string({ unit: fc.constantFrom(..."aZ9 -—–·!\"#$%'()*+,./:;=?@^{|}~") });
  holds(500, title, (text) => {
    const [anchor] = markdown.readDocument(`# a${text}z`).anchors.values();
    return anchor === slug(`a${text}z`);
  });
});

test("a list in a list keeps its own paragraphs, which are no code", () => {
  const { blocks } = markdown.outline("- a\n    - b\n\n        c\n");
  expect(blocks.map(({ kind, nesting }) => `${kind} ${nesting}`)).toEqual([
    "paragraph 1",
    "paragraph 2",
    "paragraph 2",
  ]);
});
