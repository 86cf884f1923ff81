import * as markdown from "@decisions/markdown";
import { attempt, type FileReader, Refusal, type Rule } from "@decisions/schema";
import { posix } from "@decisions/schema/internal";
import { rangeOf, whyNoNews } from "@decisions/validator/internal";
import { memoize, once } from "es-toolkit/function";
import type { GuardInput } from "../input.ts";
import { startupDocsOf, whyNoStartupDoc } from "../input.ts";
import type { RecordLink } from "../record-links.ts";
import { suspectLinksIn } from "../record-links.ts";

/** The fragments that a Markdown file has: its headings', and those of anchors written in HTML. */
function fragmentsOf(files: FileReader, file: string): Set<string> | Refusal {
  const text = files.read([file]).get(file) ?? "";
  const document = text instanceof Refusal ? text : attempt(() => markdown.readDocument(text));
  if (document instanceof Refusal) return document;
  const written = [...document.text.matchAll(/\s(?:id|name)=["']([^"']+)["']/g)].map((found) => found[1] ?? "");
  return new Set([...document.anchors.values(), ...written].map((fragment) => fragment.normalize("NFC").toLowerCase()));
}

/** Forges resolve `../../issues/7` against the repository's own address. */
const FORGE_PAGE = /^(?:\.\.\/)+(?:issues|pulls?|wiki|releases|actions|milestones?|labels|commits?|-)(?:\/|$)/;
/** Fragments that a forge gives every file: a line, and its top. */
const BUILT_IN_FRAGMENT = /^(?:L\d|top$)/;

/** Gives a test of a link in one tree: what is wrong with it, if anything. */
function linkTester(files: FileReader): (url: string, file: string) => string | Refusal | undefined {
  const fragmentsIn = memoize((file: string) => fragmentsOf(files, file));
  return (url, file) => {
    const target = markdown.resolveLink(url, file);
    if (!target || FORGE_PAGE.test(target.file)) return undefined;
    const kind = files.kind(target.file);
    if (!kind && url.startsWith("/") && FORGE_PAGE.test(url.replace(/^(?:\/[^/]+){2}\//, "../"))) return undefined;
    if (!kind) return `The link to ${url} reaches no file.`;
    if (
      kind !== "file" ||
      !/\.md$/i.test(target.file) ||
      target.anchor === null ||
      BUILT_IN_FRAGMENT.test(target.anchor)
    )
      return undefined;
    const known = fragmentsIn(target.file);
    if (known instanceof Refusal) return known;
    return known.has(target.anchor.normalize("NFC").toLowerCase())
      ? undefined
      : `${target.file} has no heading #${target.anchor}.`;
  };
}

/** Over a range, those that it wrote or broke. */
function deadLinksOfRecords(input: GuardInput, faultOf: ReturnType<typeof linkTester>): RecordLink[] {
  const range = rangeOf(input);
  const changed = new Set(input.range?.changedFiles());
  const isTouched = (url: string, file: string): boolean =>
    !range || changed.has(file) || changed.has(markdown.resolveLink(url, file)?.file ?? "");
  // A site may keep its pictures and pages in other folders than their addresses say.
  const names = once(
    () =>
      new Set(
        input.files
          .list()
          .filter((file) => !markdown.markupOf(file))
          .map((file) => posix.basename(file)),
      ),
  );
  const isServed = (url: string): boolean => /\.(?:png|svg|jpe?g|gif)$/i.test(url) && names().has(posix.basename(url));
  const dead = suspectLinksIn(
    input.log,
    (url, file) => isTouched(url, file) && typeof faultOf(url, file) === "string" && !isServed(url),
  );
  if (!range || dead.length === 0) return dead;
  const faultThen = linkTester(range.base.files);
  const urls = new Set(dead.map(({ url }) => url));
  const old = suspectLinksIn(range.base.log, (url, file) => urls.has(url) && faultThen(url, file) !== undefined);
  return dead.filter(
    ({ url, file, id }) => !old.some((each) => each.url === url && (each.file === file || each.id === id)),
  );
}

export const brokenLink: Rule<GuardInput> = {
  id: "broken-link",
  check: "kickoff",
  level: "warning",
  summary:
    "A start-up doc links to a file or a heading that is not there. So does a record in force or an index, which `check` reports only if the range writes or breaks the link.",
  example: {
    given: { "docs/api.md": "# API\n\n## Errors\n" },
    failing: { "AGENTS.md": "See [paging](docs/api.md#paging).\n" },
    passing: { "AGENTS.md": "See [errors](docs/api.md#errors).\n" },
  },
  outOfScope: (input) => whyNoNews(input) && whyNoStartupDoc(input),
  *run(input) {
    const { docs, gaps } = startupDocsOf(input);
    yield* gaps;
    const faultOf = linkTester(input.files);
    const inDocs = docs.flatMap(({ file, links }) => links.map((link): RecordLink => ({ ...link, file })));
    for (const { url, ...place } of [...inDocs, ...(whyNoNews(input) ? [] : deadLinksOfRecords(input, faultOf))]) {
      const fault = faultOf(url, place.file);
      if (fault instanceof Refusal) yield { couldNotCheck: fault.message };
      else if (fault) yield { ...place, message: fault, remedy: "Correct the link, or remove it." };
    }
  },
};
