// A record's Markdown as sanitised HTML.

import * as markdown from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { attempt, Refusal } from "@decisions/schema";
import type { Root } from "hast";
import { raw } from "hast-util-raw";
import { defaultSchema, type Schema, sanitize } from "hast-util-sanitize";
import { toHtml } from "hast-util-to-html";
import type { RootContent } from "mdast";
import { toHast } from "mdast-util-to-hast";
import { decorate, linkIds } from "./decorations.ts";
import { HANDLERS, placeLinks } from "./elements.ts";
import type { Html } from "./page-data.ts";
import type { Site } from "./urls.ts";

const PROSE: Schema = {
  ...defaultSchema,
  tagNames: defaultSchema.tagNames?.filter((name) => name !== "picture" && name !== "source"),
  attributes: {
    ...defaultSchema.attributes,
    a: [...(defaultSchema.attributes?.a ?? []), "dataImage"],
    img: ["alt", "width", "dataPicture"],
  },
};
const TITLE: Schema = { ...defaultSchema, tagNames: ["code", "del", "em", "strong"] };

/** Text without these reads the same as Markdown and cites no record, so it skips the parser. */
const MAY_HOLD_MARKUP = /[\\`*_~[<&@]|-\d|:\/\/|www\./i;

export const escapeText = (value: string): Html => toHtml({ type: "text", value });

export class ProseRenderer {
  private readonly record: Decision;
  private readonly site: Site;

  constructor(record: Decision, site: Site) {
    this.record = record;
    this.site = site;
  }

  blocks(text: string): Html {
    const html = attempt(() => {
      const tree = this.convert(this.parse(text), text, PROSE);
      decorate(tree, this.record, this.site);
      linkIds(tree, this.record, this.site);
      return toHtml(tree);
    });
    return html instanceof Refusal ? `<pre class="plain">${escapeText(text)}</pre>` : html;
  }

  line(text: string, schema: Schema = PROSE): Html {
    const line = markdown.oneLine(text);
    if (!MAY_HOLD_MARKUP.test(line)) return escapeText(line);
    const html = attempt(() => {
      // As a heading, so that a leading `1.` or `>` stays text.
      const phrases = this.parse(`# ${line} #`).flatMap((node) => (node.type === "heading" ? node.children : []));
      const [paragraph] = this.convert([{ type: "paragraph", children: phrases }], line, {
        ...schema,
        tagNames: [...(schema.tagNames ?? []), "p"],
      }).children;
      const tree: Root = { type: "root", children: paragraph?.type === "element" ? paragraph.children : [] };
      if (schema === PROSE) linkIds(tree, this.record, this.site);
      return toHtml(tree);
    });
    return html instanceof Refusal ? escapeText(line) : html;
  }

  title(text: string): Html {
    return this.line(text, TITLE);
  }

  private parse(text: string): RootContent[] {
    return markdown.syntaxTree(text, this.record.document.definitions);
  }

  private convert(nodes: RootContent[], text: string, schema: Schema): Root {
    const used = markdown.definitionsFor(text, this.record.document.definitions);
    const definitions = used.size === 0 ? [] : this.parse([...used.values()].join("\n\n"));
    const converted = toHast(
      { type: "root", children: [...nodes, ...definitions] },
      // The sanitiser prefixes every id.
      { handlers: HANDLERS, clobberPrefix: "", footnoteLabelTagName: "p", footnoteLabelProperties: {} },
    ) as Root;
    const tree = /<[a-z/!]/i.test(text) ? (raw(converted) as Root) : converted;
    placeLinks(tree, this.record, this.site);
    return sanitize(tree, schema) as Root;
  }
}
