import { splice } from "@decisions/markdown";
import { parse } from "../parse.ts";

/** A record's text without its status and links. */
export function splitDeclarations(text: string): { prose: string; notes: string[] } {
  const free = parse(text, { records: "adr" }).entries[0]?.free ?? [];
  return {
    prose: splice(
      text,
      free.map((span) => ({ ...span, text: "" })),
    ),
    notes: [],
  };
}
