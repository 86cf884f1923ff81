// What a record's text may put on the page, before it is sanitised: its raw HTML, its images and its links.

import { resolveLink } from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import type { Element, Root } from "hast";
import { defaultSchema } from "hast-util-sanitize";
import type { Html } from "mdast";
import type { Handlers } from "mdast-util-to-hast";
import type { Site } from "./urls.ts";
import { destination, jumpTo } from "./urls.ts";

const HOLDS_BLOCKS = new Set(["root", "blockquote", "listItem", "footnoteDefinition"]);
const ALLOWED = new Set([
  ...(defaultSchema.tagNames ?? []),
  "center",
  "figure",
  "figcaption",
  "u",
  "small",
  "caption",
  "colgroup",
  "col",
]);

/** HTML that a forge allows is kept. Any other tag, such as the one in `List<String>`, is shown as text and not lost. */
export const HANDLERS: Handlers = {
  html(_state, { value }: Html, parent) {
    const tags = [...value.replace(/<!--[\s\S]*?-->/g, "").matchAll(/<\/?([^\s/>]*)/g)].map(([, name = ""]) =>
      name.toLowerCase(),
    );
    if (/^<!--(?:(?!-->)[\s\S])*-->$/.test(value.trim())) return undefined;
    if (tags.every((name) => name === "" || ALLOWED.has(name))) return { type: "raw", value };
    const text = { type: "text", value } as const;
    return parent && !HOLDS_BLOCKS.has(parent.type)
      ? text
      : { type: "element", tagName: "pre", properties: {}, children: [text] };
  },
};

/** Parents first, each element with the tags that it stands in. */
export function walk(
  parent: Root | Element,
  visit: (node: Element, within: readonly string[]) => void,
  within: string[] = [],
): void {
  for (const node of parent.children) {
    if (node.type !== "element") continue;
    visit(node, within);
    walk(node, visit, [...within, node.tagName]);
  }
}

/** The page loads nothing, so an image that is not embedded is a link to itself. Inside a link it is its description. */
function placeImage(image: Element, inLink: boolean, { file }: Decision, { pictures }: Site): void {
  const { src, alt, width } = image.properties;
  const target = resolveLink(String(src ?? ""), file);
  const dataPicture = target && pictures.placeOf(target.file);
  if (dataPicture !== undefined) {
    image.properties = { alt: alt ?? "", width, dataPicture };
    return;
  }
  image.children = [{ type: "text", value: String(alt || "image") }];
  image.tagName = inLink ? "span" : "a";
  image.properties = inLink ? {} : { href: src, dataImage: true };
}

export function placeLinks(tree: Root, record: Decision, site: Site): void {
  walk(tree, (node, within) => {
    if (node.tagName === "img") placeImage(node, within.includes("a"), record, site);
    if (node.tagName !== "a" || node.properties.href === undefined) return;
    const url = String(node.properties.href);
    const isFootnote = "dataFootnoteRef" in node.properties || "dataFootnoteBackref" in node.properties;
    Object.assign(node.properties, isFootnote ? jumpTo(url.slice(1), record) : destination(url, record, site));
  });
}
