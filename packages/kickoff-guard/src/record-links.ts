// The relative links in the records in force, and in the pages that index them.

import * as markdown from "@decisions/markdown";
import type { Log } from "@decisions/parser";
import { isCurrent } from "@decisions/parser";
import { matchesOf } from "@decisions/schema/internal";
import type { DocLink } from "./doc.ts";

export interface RecordLink extends DocLink {
  file: string;
  id?: string;
}

/** A link's destination, loosely. It only chooses the blocks that are worth parsing. */
const DESTINATION = /\][(:]\s*<?([^\s()<>]+)/g;

/** A site's generator resolves an address with no extension, one from its root, and one to a page that it builds. */
const namesFile = (url: string): boolean => /^(?![/{@$~])[^#?{]*\.(?!html?\b)[a-z]\w{0,8}(?:[#?]|$)/i.test(url);

/** Those for which `isSuspect` holds. A supersession that names no record has a rule of its own. */
export function suspectLinksIn(log: Log, isSuspect: (url: string, file: string) => boolean): RecordLink[] {
  const indexes = log.files.filter(
    ({ entries, asides }) => entries.length === 0 && asides.some(({ kind }) => kind === "index"),
  );
  const dangling = new Set(log.links.flatMap(({ from, to, url }) => (to ? [] : `${from.id}\n${url}`)));
  const parts = [
    ...log.records.filter(isCurrent),
    ...indexes.map(({ file, document }) => ({
      file,
      document,
      span: { from: 0, to: document.text.length },
      id: undefined,
    })),
  ];
  return parts.flatMap(({ file, document, span, id }) => {
    const isWanted = (url: string): boolean => namesFile(url) && !dangling.has(`${id}\n${url}`) && isSuspect(url, file);
    const mayHoldOne = (text: string): boolean => matchesOf(DESTINATION, text).some(([, url = ""]) => isWanted(url));
    if (!markdown.isMarkdownFile(file) || !mayHoldOne(document.text.slice(span.from, span.to))) return [];
    const links: RecordLink[] = [];
    for (const block of markdown.blocksIn(document, span)) {
      const text = markdown.textOf(document, block);
      if (block.kind === "code" || !mayHoldOne(text)) continue;
      markdown.visit(markdown.syntaxTree(text), (node) => {
        if ("url" in node && isWanted(node.url))
          links.push({ file, id, url: node.url, line: block.line + (node.position?.start.line ?? 1) - 1 });
      });
    }
    return links;
  });
}
