// How CommonMark and GFM blocks open and close. Each function sees one line, from its first non-space character.

const BLOCK_TAGS =
  "address|article|aside|base|basefont|blockquote|body|caption|center|col|colgroup|dd|details|dialog|dir|div|dl|dt|" +
  "fieldset|figcaption|figure|footer|form|frame|frameset|h[1-6]|head|header|hr|html|iframe|legend|li|link|main|menu|" +
  "menuitem|nav|noframes|ol|optgroup|option|p|param|search|section|summary|table|tbody|td|tfoot|th|thead|title|tr|track|ul";
const ATTRIBUTE = /[ \t]+[a-z_:][\w.:-]*(?:[ \t]*=[ \t]*(?:[^ \t"'=<>`]+|'[^']*'|"[^"]*"))?/.source;
const LONE_TAG = new RegExp(`^(?:<[a-z][a-z0-9-]*(?:${ATTRIBUTE})*[ \\t]*/?>|</[a-z][a-z0-9-]*[ \\t]*>)[ \\t]*$`, "i");

/** A group that repeats over megabytes overflows the regular expression stack, and no real tag is this long. */
const LONGEST_TAG = 10_000;

/** `end` is null for the kinds that a blank line closes. */
const HTML_BLOCKS: { start: RegExp; end: RegExp | null }[] = [
  { start: /^<!--/, end: /-->/ },
  { start: /^<(?:script|pre|style|textarea)(?:[ \t>]|$)/i, end: /<\/(?:script|pre|style|textarea)>/i },
  { start: /^<\?/, end: /\?>/ },
  { start: /^<!\[CDATA\[/, end: /\]\]>/ },
  { start: /^<![a-z]/i, end: />/ },
  { start: new RegExp(`^</?(?:${BLOCK_TAGS})(?:[ \\t>]|/>|$)`, "i"), end: null },
];

export function htmlBlock(rest: string, interrupting: boolean): { end: RegExp | null } | undefined {
  const known = HTML_BLOCKS.find(({ start }) => start.test(rest));
  return known ?? (!interrupting && rest.length < LONGEST_TAG && LONE_TAG.test(rest) ? { end: null } : undefined);
}

/** The pattern of the line that closes the fence that this line opens. */
export function fenceEnd(rest: string): RegExp | undefined {
  const marks = /^(?:`{3,}|~{3,})/.exec(rest)?.[0];
  if (!marks || (marks[0] === "`" && rest.includes("`", marks.length))) return undefined;
  return new RegExp(`^${marks[0]}{${marks.length},}[ \\t]*$`);
}

export const atxDepth = (rest: string): number => /^#{1,6}(?=[ \t]|$)/.exec(rest)?.[0].length ?? 0;

export function setextDepth(rest: string): number {
  if (/^=+[ \t]*$/.test(rest)) return 1;
  return /^-+[ \t]*$/.test(rest) ? 2 : 0;
}

export const isThematicBreak = (rest: string): boolean =>
  /^(?:-[ \t]*-[ \t]*-[- \t]*|\*[ \t]*\*[ \t]*\*[* \t]*|_[ \t]*_[ \t]*_[_ \t]*)$/.test(rest);

/** The columns from a list marker to its item's content, or 0 where the line opens no item. */
export function itemWidth(rest: string, interrupting: boolean): number {
  const [, marker = "", gap = ""] = /^([-*+]|\d{1,9}[.)])( +|$)/.exec(rest) ?? [];
  if (!marker || isThematicBreak(rest)) return 0;
  const empty = marker.length + gap.length === rest.length;
  if (interrupting && (empty || !/^(?:[-*+]|1[.)])$/.test(marker))) return 0;
  return marker.length + (empty || gap.length > 4 ? 1 : gap.length);
}

export const footnoteLabel = (rest: string): string | undefined => /^\[\^[^\s[\]]{1,999}\]: */.exec(rest)?.[0];

export const DEFINITION = /^\[([^[\]]{1,999})\]:\s*(<[^<>\n]*>|[^\s<]\S*)(?:\s+(?:"[^"]*"|'[^']*'|\([^()]*\)))?[ \t]*$/;

/** The cells of a table row. An escaped pipe stays in its cell. */
export function cellsOf(row: string): string[] {
  const cells = row.trim().split(/(?<!\\)\|/);
  if (cells[0] === "") cells.shift();
  if (cells.at(-1) === "") cells.pop();
  return cells.map((cell) => cell.trim());
}

/** Markdown as one cell of a table row: it can end neither the cell nor the line. */
export const asCell = (text: string): string =>
  text.replace(/\\.|\||\p{Cc}/gu, (found) => {
    if (found === "|") return "\\|";
    return found.startsWith("\\") ? found : " ";
  });

export function opensTable(header: string, rest: string): boolean {
  if (!/^[-|: \t]+$/.test(rest) || !/[|:]/.test(rest)) return false;
  const cells = cellsOf(rest);
  return cells.length > 0 && cells.every((cell) => /^:?-+:?$/.test(cell)) && cells.length === cellsOf(header).length;
}

/** Tabs count to the next multiple of four, but only among the markers that open a line. */
export function expandTabs(line: string): string {
  if (!line.includes("\t")) return line;
  let added = 0;
  return line.replace(/^[ \t>*+\-\d.)]{1,2000}/, (markers) =>
    markers.replace(/\t/g, (_, at: number) => {
      const width = 4 - ((at + added) % 4);
      added += width - 1;
      return " ".repeat(width);
    }),
  );
}
