import { DEFINITION, footnoteLabel } from "./block-syntax.ts";
import type { Outline } from "./outline.ts";
import { linesOf, textOf } from "./text.ts";

/** The source of each link and footnote definition, by label. They serve a whole file, wherever they stand. */
export type Definitions = ReadonlyMap<string, string>;

export const NO_DEFINITIONS: Definitions = new Map();

export const labelKey = (label: string): string => label.replace(/\s+/g, " ").trim().toLowerCase();

export function definitionsOf(document: Outline): Definitions {
  const found = new Map<string, string>();
  const { blocks } = document;
  for (const [index, block] of blocks.entries()) {
    let [label, source]: (string | undefined)[] = [];
    if (block.kind === "definition") {
      source = textOf(document, block);
      label = DEFINITION.exec(source)?.[1];
    } else if (block.opens === "footnote") {
      let last = index;
      while (blocks[last + 1]?.opens === null) last++;
      source = linesOf(document, block.line, blocks[last]?.endLine ?? block.endLine).trimStart();
      label = footnoteLabel(source)?.trim().slice(1, -2);
    }
    if (label && source && !found.has(labelKey(label))) found.set(labelKey(label), source);
  }
  return found;
}

/** The definitions that a text refers to. */
export function definitionsFor(text: string, definitions: Definitions): Definitions {
  if (definitions.size === 0) return NO_DEFINITIONS;
  const used = new Map<string, string>();
  const pending = [text];
  for (const source of pending) {
    for (const [, label = ""] of source.matchAll(/\[([^[\]]{1,999})\]/g)) {
      const key = labelKey(label);
      const definition = definitions.get(key);
      if (definition === undefined || used.has(key)) continue;
      used.set(key, definition);
      pending.push(definition);
    }
  }
  return used;
}

/** Where a reference link leads. */
export function definedUrl(label: string, definitions: Definitions): string {
  const url = DEFINITION.exec(definitions.get(labelKey(label)) ?? "")?.[2] ?? label;
  return url.replace(/^<|>$|\\(?=\W)/g, "");
}
