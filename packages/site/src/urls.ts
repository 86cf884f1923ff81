import * as markdown from "@decisions/markdown";
import type { Decision, Log } from "@decisions/parser";
import type { Properties } from "hast";

export interface Site {
  log: Log;
  rootUrl: string;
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
  return directory.at(target) ?? (target.anchor === null && inFile.length === 1 ? inFile[0] : undefined);
}

/** A link to a place in the open record. The address keeps naming the record, and the browser code scrolls. */
export const jumpTo = (place: string, record: Decision): Properties => ({ href: permalink(record), dataJump: place });

/** Where a link in a record's text leads from the page. */
export function destination(url: string, from: Decision, { log, rootUrl }: Site): Properties {
  const target = markdown.resolveLink(url, from.file);
  // A saved page has no scheme to lend to `//host`, and the sanitiser knows schemes in lower case only.
  if (!target) return { href: url.replace(/^[^:/]*(?=:)|^(?=\/\/)/, (scheme) => scheme.toLowerCase() || "https:") };
  const reached = recordAt(target, log);
  if (!reached) return { href: fileUrl(target, rootUrl) };
  return reached === from && target.anchor !== null ? jumpTo(target.anchor, from) : { href: permalink(reached) };
}
