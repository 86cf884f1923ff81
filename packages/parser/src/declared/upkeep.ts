// What a record states for those who look after it: its tags, its summary and its dates of review.

import { type Document, fieldTexts, fold, oneLine } from "@decisions/markdown";
import { once } from "es-toolkit/function";
import type { Upkeep } from "../entry.ts";
import { findDate } from "./dates.ts";
import type { Field } from "./fields.ts";
import { frontMatterFields } from "./front-matter.ts";
import { isUpkeepLabel } from "./upkeep-words.ts";

const BETWEEN_TAGS = /\s*[,;]\s*|\s+(?=#)/;
const REVIEWED = "reviewed";

/** `ownsFrontMatter` where the record is its whole file. */
export function readUpkeep(document: Document, labelled: readonly Field[], ownsFrontMatter: boolean): Upkeep {
  const inFrontMatter = (ownsFrontMatter ? frontMatterFields(document) : []).map(({ field }) => ({
    label: fold(field.name.replace(/(?<=[a-z])(?=[A-Z])/g, " ")),
    values: () => fieldTexts(field),
    written: field.written,
  }));
  const inText = labelled.map(({ label, value }) => ({ label: fold(label), values: () => [value], written: value }));
  const all = [...inFrontMatter, ...inText];
  const valuesOf = (test: (label: string) => boolean, fields = all): string[] =>
    fields.find(({ label }) => test(label))?.values() ?? [];
  const dayOf = (test: (label: string) => boolean): string | null => {
    const found = findDate(valuesOf(test)[0] ?? "");
    return found?.from === 0 ? found.date : null;
  };
  // A list or a quoted text loads the YAML library, which a search or a check of dates has no need of.
  const tags = once(() =>
    valuesOf((label) => isUpkeepLabel("tags", label))
      .flatMap((value) => value.split(BETWEEN_TAGS))
      .map((tag) => tag.replace(/^[\s#`[]+|[\s`\]]+$/g, ""))
      .filter(Boolean),
  );
  return {
    get tags() {
      return tags();
    },
    get summary() {
      return oneLine(valuesOf((label) => isUpkeepLabel("summary", label), inFrontMatter).join(" ")) || null;
    },
    get keywords() {
      const found = [
        all.find(({ label }) => isUpkeepLabel("tags", label)),
        inFrontMatter.find(({ label }) => isUpkeepLabel("summary", label)),
      ];
      return found
        .flatMap((field) => field?.written ?? field?.values() ?? [])
        .join(" ")
        .trim();
    },
    reviewBy: dayOf((label) => isUpkeepLabel("reviewDue", label)),
    reviewed: dayOf((label) => label === REVIEWED || label === `last ${REVIEWED}`),
  };
}
