import type { Rendition, Row } from "./rendition.ts";

/** A pipe, with the span, alignment or style that may stand before it, as in `2+|` and `a|`. */
const CELL_START = /(?:(?<=^|\s)(?:[\d.]{1,5}[+*][<^>.]{0,3}[adehlms]?|[<^>.]{1,3}[adehlms]?)|^[adehlms])?(?<!\\)\|/;

/** The number of columns that a line such as `[cols="1,2"]` or `[cols="3*"]` gives. */
function declaredColumns(attributes: string): number | undefined {
  const columns = /\bcols="?([^"\]]{1,200})/.exec(attributes)?.[1]?.split(/[,;]/);
  if (!columns) return undefined;
  if (columns.length === 1 && /^\d+$/.test(columns[0] ?? "")) return Number(columns[0]);
  return columns.reduce((sum, column) => sum + Number(/(\d+)\*/.exec(column)?.[1] ?? 1), 0);
}

/** The rows between the `|===` at `start` and the one at `end`. A row may take any number of lines. */
export function tableRows(text: Rendition, start: number, end: number): Row[] {
  let columns = declaredColumns(`${text.line(start - 2)} ${text.line(start - 1)}`);
  const rows: Row[] = [];
  for (let at = start + 1; at < end; at++) {
    if (text.isBlank(at)) continue;
    const [continuation = "", ...cells] = text.line(at).split(CELL_START);
    if (rows.length === 0) rows.push({ at, cells: [] });
    const row = rows.at(-1) as Row;
    if (continuation.trim() !== "") row.cells.push(`${row.cells.pop() ?? ""} ${continuation.trim()}`);
    columns ||= cells.length;
    if (cells.length > 0 && row.cells.length >= columns && row.at < at) rows.push({ at, cells });
    else for (const cell of cells) row.cells.push(cell);
  }
  return rows;
}
