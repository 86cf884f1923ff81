import type { Decision, Log } from "@decisions/parser";
import type { Review } from "@decisions/schema";
import { groupBy } from "@decisions/schema/internal";
import { searchable } from "@decisions/search";
import { CitationMatcher } from "@decisions/workspace";
import { groupingOf } from "./groups.ts";
import { htmlDocument } from "./html-document.ts";
import { layOut } from "./lanes.ts";
import type { PageRecord } from "./page-data.ts";
import { pageRecord } from "./page-record.ts";
import { Pictures } from "./pictures.ts";
import { diagramScript } from "./renderers.lazy.ts";
import { topicsOf } from "./topics.ts";

export interface SiteOptions {
  /** The page's name, as plain text. */
  title: string;
  /**
   * The URL of the log's root as seen from the page, such as `../..` or a forge's `https://…/blob/main`. Links to
   * source files and to other files of the repository start with it. By default the page stands in the root.
   */
  rootUrl?: string | undefined;
  /** What `review` found. Each finding about a record is shown on it, and in the overview. */
  review?: Pick<Review, "findings"> | undefined;
  /** Gives the bytes of an image of the repository, by its path from the root. Without it, images are links. */
  readPicture?: ((file: string) => Uint8Array | undefined) | undefined;
  /** Shows diagrams and code as their source, and loads no renderer for them. */
  lacksRenderers?: boolean | undefined;
  /** Called after each record. */
  onProgress?: ((done: number, total: number) => void) | undefined;
}

/** Undated records count as the oldest. Within a day a key's records go by `seq`, and others by the log's order. */
function oldestFirst(records: readonly Decision[]): Decision[] {
  const day = ({ since }: Decision): number =>
    Number.parseInt((since ?? "").replaceAll("-", "").padEnd(8, "0"), 10) || 0;
  return records.toSorted((a, b) => day(a) - day(b) || (a.block?.seq ?? 1) - (b.block?.seq ?? 1));
}

/** For each record, those of its successors that say themselves that they replace only a part of it. */
function partialSuccessors({ links }: Log): Map<Decision, Decision[]> {
  const partial = links.filter(({ relation, from, to }) => relation === "amends" && to?.supersededBy.includes(from));
  return new Map(
    [...groupBy(partial, ({ to }) => to ?? null)].map(([older, some]) => [older, some.map(({ from }) => from)]),
  );
}

/** The page of `renderSite` in pieces, each made when it is asked for. */
export function renderSiteInParts(log: Log, options: SiteOptions): Iterable<string> {
  const { title, rootUrl = "", review, readPicture, lacksRenderers = false, onProgress } = options;
  const chronological = oldestFirst(log.records);
  const listed = chronological.toReversed();
  const places = new Map(listed.map((record, place) => [record, place]));
  const placeOf = (record: Decision): number => places.get(record) as number;
  const { groupName, groupOf } = groupingOf(log.records);
  const pictures = new Pictures(readPicture);
  const context = {
    log,
    rootUrl,
    placeOf,
    groupOf,
    pictures,
    lacksRenderers,
    citations: new CitationMatcher(log),
    partialSuccessors: partialSuccessors(log),
    findings: groupBy(review?.findings ?? [], ({ id }) => id ?? null),
  };
  function* records(): Generator<PageRecord> {
    for (const [place, record] of listed.entries()) {
      yield pageRecord(record, context);
      onProgress?.(place + 1, listed.length);
    }
  }
  const timelines = topicsOf(chronological).map((topic) => layOut(topic, placeOf));
  const hasDiagram = !lacksRenderers && log.records.some(({ body }) => /(?:```|~~~) *mermaid/i.test(body));
  // The pictures are known once the records before them are written.
  return htmlDocument(
    title,
    groupName,
    { records: records(), pictures: pictures.all, timelines, searchable: searchable(log) },
    hasDiagram ? diagramScript() : undefined,
  );
}

/** A whole log as one HTML file that loads nothing. The same arguments give the same bytes. */
export const renderSite = (log: Log, options: SiteOptions): string => [...renderSiteInParts(log, options)].join("");
