import { mapValues } from "es-toolkit/object";
import { deburr } from "es-toolkit/string";
import { chinese } from "./chinese.ts";
import { dutch } from "./dutch.ts";
import { english } from "./english.ts";
import { french } from "./french.ts";
import { german } from "./german.ts";
import { indonesian } from "./indonesian.ts";
import { italian } from "./italian.ts";
import { japanese } from "./japanese.ts";
import { korean } from "./korean.ts";
import type { Language } from "./language.ts";
import { polish } from "./polish.ts";
import { portuguese } from "./portuguese.ts";
import { russian } from "./russian.ts";
import { spanish } from "./spanish.ts";
import { turkish } from "./turkish.ts";
import { ukrainian } from "./ukrainian.ts";
import { vietnamese } from "./vietnamese.ts";

/** Labels are often typed without their accents: "Decisao". */
const withPlainLabels = (language: Language): Language => ({
  ...language,
  labels: mapValues(language.labels, (words = []) => [...new Set([...words, ...words.map(deburr)])]),
});

/** Where two languages give one word different meanings, the earlier holds. */
export const LANGUAGES: readonly Language[] = [
  english,
  german,
  ...[french, spanish, portuguese, italian, dutch, polish, turkish].map(withPlainLabels),
  indonesian,
  vietnamese,
  russian,
  ukrainian,
  chinese,
  japanese,
  korean,
];
