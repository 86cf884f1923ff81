// What the page itself adds to a record's sanitised text: alerts, colours, diagrams, anchors, and links for ids.

import type { Decision } from "@decisions/parser";
import { citedPart } from "@decisions/parser";
import { capitalized } from "@decisions/schema/internal";
import type { Element, ElementContent, Properties, Root } from "hast";
import { walk } from "./elements.ts";
import { coloured } from "./renderers.lazy.ts";
import type { Site } from "./urls.ts";
import { jumpTo, permalink } from "./urls.ts";

const ALERT = /^\[!(note|tip|important|warning|caution)\]\s*/i;
const NO_DIAGRAMS =
  "This diagram is shown as its source, since the vendored copy of decisions has no room for Mermaid. An installed one draws it.";

function textIn(node: ElementContent): string {
  if (node.type === "element") return node.children.map(textIn).join("");
  return node.type === "text" ? node.value : "";
}

const element = (tagName: string, properties: Properties, ...children: (ElementContent | string)[]): Element => ({
  type: "element",
  tagName,
  properties,
  children: children.map((child) => (typeof child === "string" ? { type: "text", value: child } : child)),
});

function markAlert(quote: Element): void {
  const opening = quote.children.find((child) => child.type === "element")?.children[0];
  const [marker, kind] = (opening?.type === "text" && ALERT.exec(opening.value)) || [];
  if (!marker || !kind || opening?.type !== "text") return;
  opening.value = opening.value.slice(marker.length);
  quote.properties.className = ["alert", kind.toLowerCase()];
  quote.children.unshift(element("strong", {}, capitalized(kind.toLowerCase())));
}

function renderCode(pre: Element, { lacksRenderers }: Site): void {
  const [code] = pre.children;
  if (code?.type !== "element") return;
  const language = String(code.properties.className ?? "")
    .replace("language-", "")
    .toLowerCase();
  if (language === "mermaid" && lacksRenderers)
    Object.assign(pre, element("figure", {}, element("pre", {}, textIn(code)), element("figcaption", {}, NO_DIAGRAMS)));
  else if (language === "mermaid") pre.properties.className = ["diagram"];
  else if (language !== "" && !lacksRenderers) code.children = coloured(textIn(code), language) ?? code.children;
}

/** A citation of a part leads to that part. */
function withIdsLinked(text: string, from: Decision, { citations }: Site): (ElementContent | string)[] {
  const pieces: (ElementContent | string)[] = [];
  let at = 0;
  for (const { record, text: name, offset, isAmbiguous } of /\d|\w[.@-]\w/.test(text)
    ? citations.inProse(text, from.file)
    : []) {
    const [written] = text.startsWith(name, offset) ? [name] : (/^\d+/.exec(text.slice(offset)) ?? []);
    if (isAmbiguous || record === from || !written || offset < at) continue;
    const part = citedPart(record, text, offset + written.length);
    pieces.push(
      text.slice(at, offset),
      element("a", part ? jumpTo(`L${part.line}`, record) : { href: permalink(record) }, written),
    );
    at = offset + written.length;
  }
  return [...pieces, text.slice(at)];
}

export function linkIds(tree: Root, record: Decision, site: Site): void {
  const linkChildren = (parent: Root | Element): void => {
    parent.children = (parent.children as ElementContent[]).flatMap((child) =>
      child.type === "text" ? element("", {}, ...withIdsLinked(child.value, record, site)).children : child,
    );
  };
  linkChildren(tree);
  walk(tree, (node, within) => {
    if (![...within, node.tagName].some((tag) => tag === "a" || tag === "pre" || tag === "summary")) linkChildren(node);
  });
}

/** The tree's lines are those of the record's body. */
export function decorate(tree: Root, record: Decision, site: Site): void {
  const anchors = new Map([...record.document.anchors].map(([{ line }, anchor]) => [line, anchor]));
  const cited = new Set([...record.parts, ...record.updates].map(({ line }) => line));
  const headings: Element[] = [];
  walk(tree, (node) => {
    const line = (node.position?.start.line ?? Number.NaN) + record.bodyLine - 1;
    if (cited.delete(line)) node.properties.dataLine = line;
    if (node.tagName === "blockquote") markAlert(node);
    if (node.tagName === "pre") renderCode(node, site);
    if (!/^h\d$/.test(node.tagName)) return;
    node.properties.dataAnchor = anchors.get(line);
    headings.push(node);
  });
  // The record's title is the page's H2, whatever it was in its file.
  const depthOf = ({ tagName }: Element): number => Number(tagName[1]);
  const top = headings.reduce((least, heading) => Math.min(least, depthOf(heading)), 6);
  for (const heading of headings) heading.tagName = `h${Math.min(depthOf(heading) - top + 3, 6)}`;
}
