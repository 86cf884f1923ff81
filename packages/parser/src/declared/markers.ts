// What a title says about status: `(superseded by D-12)`, `[DEPRECATED]`, `— Accepted`, strikethrough.
import { linksInStatus } from "./links.ts";
import { statusAt } from "./status.ts";
import { isMark } from "./token-steps.ts";
import { tokenize } from "./tokens.ts";
import { opensWithUnknownWord } from "./vocabulary.ts";

const SEPARATOR = String.raw`\s[-–—·|]\s(?!see\b)`;
const IN_BRACKETS = /\s?[*_]{0,2}[[(（]((?:[^[\]()（）]|\[[^[\]]*\]\([^()]*\)){2,200})[\])）](?![([])[*_]{0,2}/g;
const IN_BOLD_CAPITALS = /\s\*\*([A-Z]{5}[^*]{0,100})\*\*/g;
const AFTER_SEPARATOR = new RegExp(
  String.raw`(?:\s[-–—·|→]\s|(?<=~~)\s)(?![-–—·|→])((?:(?!${SEPARATOR}|~~).){2,100})(?=${SEPARATOR}|$)`,
  "gs",
);
const CAPITALS_BEFORE_COLON = /^([A-Z]{5,12}):\s/g;
/** Each is tried in turn, so that one that holds no status hides no other. */
const PLACES = [IN_BRACKETS, IN_BOLD_CAPITALS, AFTER_SEPARATOR, CAPITALS_BEFORE_COLON];

const SETS_TEXT_APART = /[^\w .,`-]| - /;
const DECORATION = /~~|[✅❌⛔🚫]\s?/gu;
/** Struck from its first word, or from the first after an id. */
const STRUCK_FROM_START = /^[\s*_]*(?:\S+\s[-–—]\s|\S+[:.]\s)?~~/;
const STRUCK_TO_END = /~~[\s*_]*$/;
const LONGEST_TITLE = 1_000;

/** A status word alone, or with its successor or date. `(open source)` is none. */
function isMarker(text: string): boolean {
  if (opensWithUnknownWord(text) || !/\p{L}/u.test(text)) return false;
  const tokens = tokenize(text);
  const stated = statusAt(tokens, 0);
  // "Rejected: oil" names an alternative, and "open: which kiln" a question.
  const isExplained =
    stated && isMark(tokens[stated.end], ":") && stated.status !== "rejected" && stated.status !== "proposed";
  if (stated?.isBare || isExplained) return true;
  const [link] = linksInStatus(tokens, null);
  const opensText = link !== undefined && (stated !== undefined || link.spans[0]?.from === tokens[0]?.from);
  return opensText && link.claims.some(({ name }) => /\d/.test(name));
}

/** In `read · open · close`, "open" is no status. */
const isInCode = (title: string, offset: number): boolean =>
  title.slice(0, offset).split("`").length % 2 === 0 && title.includes("`", offset);

export interface Markers {
  /** The title without them. */
  bare: string;
  markers: string[];
  /** Other text that is set apart as a marker is. Its last clause may state a link. */
  remarks: string[];
  isStruck: boolean;
}

export function statusMarkers(title: string): Markers {
  const markers: string[] = [];
  const remarks: string[] = [];
  if (!SETS_TEXT_APART.test(title)) return { bare: title.trim(), markers, remarks, isStruck: false };
  let rest = title.slice(0, LONGEST_TITLE);
  for (const place of PLACES) {
    rest = rest.replace(place, (whole, text: string, offset: number, all: string) => {
      if (isInCode(all, offset)) return whole;
      const isStatus = isMarker(text);
      if (isStatus) markers.push(text);
      else if (place === IN_BRACKETS) remarks.push(text);
      return isStatus ? "" : whole;
    });
  }
  const bare = (rest + title.slice(LONGEST_TITLE)).replace(DECORATION, "").trim();
  return { bare, markers, remarks, isStruck: STRUCK_FROM_START.test(title) && STRUCK_TO_END.test(rest) };
}
