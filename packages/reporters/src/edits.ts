// The words of a change, before and after, for a terminal.
import type { Edit } from "@decisions/schema";
import { counted } from "@decisions/schema/internal";
import { PLAIN, type Style, safeLine } from "./terminal.ts";

/** More would bury the other findings. `--json` has them all. */
export const EDITS_SHOWN = 3;

/** These give a status in the tool's words, which stand on no line of the file. */
const OF_STANDING = ["retired", "closed", "reopened"];

/** Two lines for each edit, each with its line's number: the words as they were, and as they are. */
export function editsAsText(edits: readonly Edit[], { paint }: Style = PLAIN, most = EDITS_SHOWN): string[] {
  const worded = edits.filter(({ what }) => !OF_STANDING.includes(what));
  const shown = worded.slice(0, most);
  const width = Math.max(...shown.map(({ line }) => String(line).length));
  const rows = shown.flatMap(({ line, lead, before, after, trail }) => {
    const row = (sign: string, ink: "red" | "green", words: string): string[] => {
      if (words === "" && lead + trail === "") return [];
      const opening = words === "" ? lead.trimEnd() : lead;
      const text =
        safeLine(opening) + paint(ink, safeLine(words)) + safeLine(opening + words === "" ? trail.trimStart() : trail);
      return [`${paint("dim", String(line).padStart(width))} ${paint(ink, sign)} ${text}`];
    };
    return [...row("-", "red", before), ...row("+", "green", after)];
  });
  const left = worded.length - shown.length;
  return left > 0 ? [...rows, paint("dim", `… and ${counted(left, "more change")}`)] : rows;
}
