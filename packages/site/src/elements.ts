// Where the page departs from a forge's rendering: raw HTML, images, links and heading levels.
import type { Decision } from "@decisions/parser";
import type { Element, Root } from "hast";
import type { Html } from "mdast";
import type { Handlers } from "mdast-util-to-hast";
import { destination, jumpTo, type Site } from "./urls.ts";

const HOLDS_BLOCKS = new Set(["root", "blockquote", "listItem", "footnoteDefinition"]);

const isComment = (html: string): boolean => html.startsWith("<!--") && html.indexOf("-->") === html.length - 3;

export const HANDLERS: Handlers = {
  html(_state, { value }: Html, parent) {
    if (isComment(value.trim())) return undefined;
    const text = { type: "text", value } as const;
    if (parent && !HOLDS_BLOCKS.has(parent.type)) return text;
    return { type: "element", tagName: "pre", properties: {}, children: [text] };
  },
};

/** The page loads nothing, so an image is a link to itself. Inside a link it is just its description. */
function replaceImage(image: Element, inLink: boolean): void {
  const { src, alt } = image.properties;
  image.children = [{ type: "text", value: String(alt || "image") }];
  image.tagName = inLink ? "span" : "a";
  image.properties = inLink ? {} : { href: src, dataImage: true };
}

export function adaptElements(tree: Root, record: Decision, site: Site): void {
  const headings: Element[] = [];
  const walk = (parent: Root | Element, inLink: boolean): void => {
    for (const node of parent.children) {
      if (node.type !== "element") continue;
      if (node.tagName === "img") replaceImage(node, inLink);
      if (/^h\d$/.test(node.tagName)) headings.push(node);
      if (node.tagName === "a") {
        const url = String(node.properties.href ?? "");
        const isFootnote = "dataFootnoteRef" in node.properties || "dataFootnoteBackref" in node.properties;
        Object.assign(node.properties, isFootnote ? jumpTo(url.slice(1), record) : destination(url, record, site));
      }
      walk(node, inLink || node.tagName === "a");
    }
  };
  walk(tree, false);

  // The record's title is the page's H2, whatever it was in its file.
  const depthOf = ({ tagName }: Element): number => Number(tagName[1]);
  const top = headings.reduce((least, heading) => Math.min(least, depthOf(heading)), 6);
  for (const heading of headings) heading.tagName = `h${Math.min(depthOf(heading) - top + 3, 6)}`;
}
