import * as markdown from "@decisions/markdown";
import type { Decision, Log } from "@decisions/parser";
import type { CitationMatcher } from "@decisions/workspace";
import type { Properties } from "hast";
import type { Pictures } from "./pictures.ts";

export interface Site {
  log: Log;
  rootUrl: string;
  pictures: Pictures;
  citations: CitationMatcher;
  lacksRenderers: boolean;
}

/** With `:` escaped, no file name can pass for a scheme. */
const encode = (text: string): string => text.replace(/[\s\p{Cc}"#%:<>?\\`]/gu, encodeURIComponent);

export const permalink = ({ id }: Decision): string => `#${encode(id)}`;

export function fileUrl({ file, anchor }: markdown.Target, rootUrl: string): string {
  const root = rootUrl === "" || rootUrl.endsWith("/") ? rootUrl : `${rootUrl}/`;
  return root + encode(file) + (anchor === null ? "" : `#${encode(anchor)}`);
}

function recordAt(target: markdown.Target, { directory }: Log): Decision | undefined {
  const inFile = directory.by("file", target.file);
  const whole = directory.at(target) ?? (inFile.length === 1 ? inFile[0] : undefined);
  if (whole || target.anchor === null || !inFile[0]) return whole;
  // A heading inside one of a file's records.
  const [heading] = [...inFile[0].document.anchors].find(([, anchor]) => anchor === target.anchor) ?? [];
  return heading && inFile.find(({ line, endLine }) => line <= heading.line && heading.line <= endLine);
}

/** A link to a heading or a footnote of a record. The browser code scrolls there. */
export const jumpTo = (place: string, record: Decision): Properties => ({
  href: `${permalink(record)}?${new URLSearchParams({ at: place })}`,
});

/** Where a link in a record's text leads from the page. */
export function destination(url: string, from: Decision, { log, rootUrl }: Site): Properties {
  const target = markdown.resolveLink(url, from.file);
  // A saved page has no scheme to lend to `//host`, and the sanitiser knows schemes in lower case only.
  if (!target) return { href: url.replace(/^[^:/]*(?=:)|^(?=\/\/)/, (scheme) => scheme.toLowerCase() || "https:") };
  const reached = recordAt(target, log);
  if (!reached) return { href: fileUrl(target, rootUrl) };
  const isTitle = target.anchor === null || target.anchor.toLowerCase() === reached.anchor;
  return isTitle ? { href: permalink(reached) } : jumpTo(target.anchor ?? "", reached);
}
