import { DEFINITION, footnoteLabel } from "./block-syntax.ts";
import type { Outline } from "./outline.ts";
import { linesOf, textOf } from "./text.ts";

/** The source of each link and footnote definition, by label. They serve a whole file, wherever they stand. */
export type Definitions = ReadonlyMap<string, string>;

export const NO_DEFINITIONS: Definitions = new Map();

export const labelKey = (label: string): string => label.replace(/\s+/g, " ").trim().toLowerCase();

export interface Definition {
  label: string;
  source: string;
  line: number;
  endLine: number;
}

/** Every link and footnote definition, repeats included. */
export function definitionsIn(document: Outline): Definition[] {
  const { blocks } = document;
  // Each holds these two characters, and most files do not.
  if (!document.text.includes("]:")) return [];
  return blocks.flatMap((block, index) => {
    if (block.kind !== "definition" && block.opens !== "footnote") return [];
    let last = index;
    while (block.opens === "footnote" && blocks[last + 1]?.opens === null) last++;
    const [line, endLine] = [block.line, blocks[last]?.endLine ?? block.endLine];
    const source = block.opens === "footnote" ? linesOf(document, line, endLine).trimStart() : textOf(document, block);
    const label = footnoteLabel(source)?.trim().slice(1, -2) ?? DEFINITION.exec(source)?.[1];
    return label ? { label: labelKey(label), source, line, endLine } : [];
  });
}

/** The first of a label counts. */
export function definitionsOf(document: Outline): Definitions {
  const found = definitionsIn(document).reverse();
  return found.length === 0 ? NO_DEFINITIONS : new Map(found.map(({ label, source }) => [label, source]));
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
