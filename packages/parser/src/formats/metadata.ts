// The metadata line of a keyed record: `key: …` · `status: …` · …

import type { Status } from "@decisions/schema";
import { isDay, isKey, isMonth, isSince, matchesOf } from "@decisions/schema/internal";
import { RELATIONS } from "../relations.ts";

export const KEYED_STATUSES: readonly Status[] = ["active", "superseded", "retired", "proposed", "rejected"];
const REQUIRED = ["key", "status", "since", "supersedes", "superseded-by"];

export const referencesIn = (value: string): string[] =>
  /^none$/i.test(value) ? [] : value.split(",").map((reference) => reference.trim());

/** A field's test, and what it wants in words. */
type FieldTest = [valid: (value: string) => boolean, wanted: string];

const FIELDS = new Map<string, FieldTest>([
  ["key", [isKey, "lower-case words joined by dots, such as ci.runner-placement"]],
  [
    "status",
    [(value) => KEYED_STATUSES.includes(value.toLowerCase() as Status), `one of ${KEYED_STATUSES.join(", ")}`],
  ],
  ["since", [(value) => isSince(value.toLowerCase()), "a real YYYY-MM-DD, YYYY-MM or unknown"]],
  ...Object.values(RELATIONS).map(({ field }): [string, FieldTest] => [
    field,
    [areReferences, "none, or references such as a.b@2026-01-10 separated by commas"],
  ]),
  ["seq", [(value) => /^[1-9]\d{0,8}$/.test(value), "a whole number, from 2 for the second record of a key and date"]],
  ["review-by", [(value) => isDay(value) || isMonth(value), "a real YYYY-MM-DD"]],
  ["reviewed", [isDay, "a real YYYY-MM-DD"]],
  ["decided-by", [(value) => value !== "", "a name"]],
]);

function areReferences(value: string): boolean {
  return referencesIn(value).every((reference) => reference !== "" && !/@\S*\s/.test(reference));
}

export interface Fault {
  message: string;
  remedy: string;
}

export interface Metadata {
  /** By lower-case name. */
  fields: ReadonlyMap<string, string>;
  /** Where the last field ends. */
  end: number;
  faults: Fault[];
}

const TEMPLATE = "`key: a.b` · `status: active` · `since: YYYY-MM-DD` · `supersedes: none` · `superseded-by: none`";
export const METADATA_REMEDY = `Write it as ${TEMPLATE}, right under the heading.`;

const CODE_SPAN = /`([^`]*)`/g;
const KNOWN_NAME = /(?<![\w-])(key|status|since|supersedes|superseded-by)[*_]{0,2}\s?:/gi;

/** The backtick before its name, if any, then its name and its value. */
const OPENING_FIELD = /^[\s*_>+-]*(`?)\s?([\w-]+)[*_]{0,2}\s?:[*_]{0,2}\s*`?([^`\s,;|·]*)/;
const SPAN_WITH_NO_WORD_AFTER = /^[^`]*`[^`]*`(?!\s+\p{L})/u;

/** Whether a line is a metadata line or a near miss of one, and not prose or another format's label. */
export function looksLikeMetadata(line: string, underHeading: boolean): boolean {
  const head = line.slice(0, 400);
  const field = OPENING_FIELD.exec(head);
  if (!field) return false;
  const [, tick, name = "", value = ""] = field;
  const opensWithKey = name.toLowerCase() === "key";
  if (opensWithKey && underHeading) {
    const standsAlone = tick ? SPAN_WITH_NO_WORD_AFTER.test(head) : isKey(value) && head.trimEnd().endsWith(value);
    if (standsAlone) return true;
  }
  if (!tick && !opensWithKey) return false;
  const names = new Set(matchesOf(KNOWN_NAME, head).map((found) => found[1]?.toLowerCase()));
  if (names.has("key")) return names.size >= (underHeading ? 2 : 3);
  return names.size >= 3 && names.has("since") && Boolean(tick);
}

/** Reads the fields that a text opens with. Anything that is no word may stand between them. */
export function readMetadata(text: string): Metadata {
  const fields = new Map<string, string>();
  const faults: Fault[] = [];
  let end = 0;
  for (const found of matchesOf(CODE_SPAN, text)) {
    const span = found[1] ?? "";
    const colon = span.indexOf(":");
    const gap = text.slice(end, found.index);
    if (colon < 0 || (gap.includes("\n") && /\p{L}{3}/u.test(gap.replace(/&\w+;/g, "")))) break;
    const name = span.slice(0, colon).trim().toLowerCase();
    const value = span
      .slice(colon + 1)
      .trim()
      .replace(/\s+/g, " ");
    const [valid, wanted] = FIELDS.get(name) ?? [];
    if (fields.has(name)) faults.push({ message: `The field "${name}" is repeated.`, remedy: "Keep one of them." });
    else fields.set(name, value);
    if (!valid && !name.startsWith("x-")) {
      faults.push({
        message: `The field "${name}" is unknown.`,
        remedy: `Use one of ${[...FIELDS.keys()].join(", ")}, or start its name with x-.`,
      });
    } else if (valid && !valid(value))
      faults.push({ message: `"${value}" is no valid ${name}.`, remedy: `Give ${wanted}.` });
    end = found.index + found[0].length;
  }
  const missing = REQUIRED.filter((name) => !fields.has(name));
  if (fields.size === 0)
    faults.push({ message: "The metadata fields are not each in backticks.", remedy: METADATA_REMEDY });
  else if (missing.length > 0)
    faults.push({ message: `The metadata line lacks ${missing.join(", ")}.`, remedy: METADATA_REMEDY });
  return { fields, end, faults };
}
