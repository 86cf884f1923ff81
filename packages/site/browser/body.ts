// A record's own text, with its pictures, its diagrams, a link at each heading, and for a long one an outline.
import type { PageRecord } from "../src/page-data.ts";
import { drawDiagrams } from "./diagrams.ts";
import { type Child, element, markup } from "./dom.ts";
import { pictures } from "./log.ts";
import { keepOpen } from "./place.ts";

/** A record with fewer headings, or fewer characters, is taken in at a glance. */
const LONG = { headings: 5, characters: 3_000 };

const hrefOf = ({ href }: PageRecord, heading: HTMLElement): string =>
  `${href}?${new URLSearchParams({ at: heading.dataset.anchor ?? heading.textContent })}`;

function drawOutline(record: PageRecord, headings: HTMLElement[]): HTMLElement {
  const items = headings.map((heading) =>
    element(
      "li",
      { className: heading.localName },
      element("a", { href: hrefOf(record, heading) }, heading.textContent),
    ),
  );
  return keepOpen(
    element("details", { className: "outline" }, element("summary", {}, "Outline"), element("ul", {}, ...items)),
    "outline",
  );
}

export function drawBody(record: PageRecord): Child[] {
  const prose = markup("div", "prose", record.body);
  const headings = [...prose.querySelectorAll<HTMLElement>("h3, h4, h5, h6")];
  const isLong = headings.length >= LONG.headings && prose.textContent.length >= LONG.characters;
  const outline =
    isLong &&
    drawOutline(
      record,
      headings.filter(({ localName }) => localName < "h5"),
    );
  for (const heading of headings)
    heading.append(
      element("a", { href: hrefOf(record, heading), className: "anchor", ariaLabel: `Link to ${heading.textContent}` }),
    );
  for (const image of prose.querySelectorAll("img")) image.src = pictures[Number(image.dataset.picture)] ?? "";
  for (const [at, fold] of prose.querySelectorAll("details").entries()) keepOpen(fold, `${record.id} ${at}`);
  void drawDiagrams(prose);
  return [outline, prose];
}

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** A footnote by its id, a part by its line, or a heading by its anchor, or else by the letters that an anchor keeps. */
export function placeInRecord(name: string): HTMLElement | undefined {
  const places = [...document.querySelectorAll<HTMLElement>(".prose :is(h3, h4, h5, h6, [data-line])")];
  return (
    document.getElementById(`user-content-${name}`) ??
    places.find(({ dataset }) => dataset.anchor === name.toLowerCase() || `L${dataset.line}` === name) ??
    places.find((heading) => lettersOf(heading.textContent) === lettersOf(name))
  );
}
