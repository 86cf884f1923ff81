// A file that only holds a place, such as a number that is taken.
import { isFiller } from "../layout/sections.ts";
import type { FileFormat } from "./reading.ts";

export const empty: FileFormat = {
  detect: ({ document, options }) => {
    const isEmpty = !document.frontMatter && document.blocks.every((block) => isFiller(document, block));
    return isEmpty && !options.ledger ? "nothing in it is a record" : undefined;
  },
  read: (_, reason) => ({ format: "none", reason, entries: [], asides: [], problems: [] }),
};
