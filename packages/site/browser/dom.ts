import type { Html } from "../src/page-data.ts";

export type Child = Node | string | false | null | undefined;
type Tags = HTMLElementTagNameMap;

export const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

export function element<Tag extends keyof Tags>(
  tag: Tag,
  properties: Partial<Tags[Tag]> = {},
  ...children: Child[]
): Tags[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) node.append(child);
  return node;
}

/** The one place where a string becomes markup. */
export function markup<Tag extends keyof Tags>(tag: Tag, className: string, html: Html): Tags[Tag] {
  return Object.assign(document.createElement(tag), { className, innerHTML: html });
}

/** The serialiser escapes only `<` and `&` in text, so this needs no parser, and is fast enough for a whole log. */
export const textOf = (html: Html): string =>
  html
    .replace(/<(?:[^>"]|"[^"]*")*>/g, "")
    .replaceAll("&#x3C;", "<")
    .replaceAll("&#x26;", "&");

export const number = (count: number): string => count.toLocaleString("en");
export const counted = (count: number, noun: string): string => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
