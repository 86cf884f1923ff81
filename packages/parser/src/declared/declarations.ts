// What a record with no metadata block declares about itself, and where.
import { type Document, oneLine } from "@decisions/markdown";
import type { Status } from "@decisions/schema";
import type { Span, Statement } from "../entry.ts";
import { isRelation } from "../relations.ts";
import { linksIn, linksInStatus, type Reference, type StatedLink } from "./links.ts";
import { statusMarkers } from "./markers.ts";
import { isZoneHeading, type Passage, placeOf, wholeOf } from "./passages.ts";
import { type Standing, standingOf, type Voice, voiceOf } from "./standing.ts";
import { isClosing, isMenu, statusTokens, type Taught } from "./status.ts";
import { givesStatus, impliedStatusIn } from "./status-places.ts";
import { spanOf, type Token, tokenize, until } from "./tokens.ts";

export interface Declarations extends Standing {
  statusText: string | null;
  references: Reference[];
  statements: Statement[];
  /** Labels and headings that only announce a status or a link. */
  labels: Span[];
}

export interface Declaring {
  document: Document;
  passages: readonly Passage[];
  ownId: string | null;
  taught: Taught;
  title: { text: string; line: number };
}

/** More words than this are a sentence, which is prose, and no status word. */
const MOST_WORDS_IN_STATUS = 3;
const LONGEST_STATUS_TEXT = 80;

/** Gathers the statements and links of a record's parts. */
class Gatherer {
  readonly references: Reference[] = [];
  readonly statements: Statement[] = [];
  readonly labels: Span[] = [];

  addLinks(links: readonly StatedLink[], line: number, place: Statement["place"], whole: Span): void {
    for (const { claims, spans } of links) {
      for (const claim of claims) this.references.push({ ...claim, line });
      for (const value of spans) this.statements.push({ kind: "link", place, whole, value });
    }
  }

  addVoice({ steps, links }: Voice, line: number, place: Statement["place"], whole: Span): void {
    for (const { word } of steps) this.statements.push({ kind: "status", place, whole, value: word });
    this.addLinks(links, line, place, whole);
  }
}

function readTitle({ document, title, ownId, taught }: Declaring, found: Gatherer): Standing {
  const { markers, remarks, isStruck } = statusMarkers(title.text);
  if (markers.length + remarks.length === 0 && !isStruck) return standingOf([]);
  const start = document.lineStarts[title.line - 1] ?? 0;
  const source = document.text.slice(start, (document.lineStarts[title.line] ?? start) + title.text.length);
  // A title has its lines joined, and a marker that is wrapped in the source is found by its first word.
  const spanInSource = (text: string): Span => {
    const at = source.includes(text) ? source.indexOf(text) : source.indexOf(text.split(" ", 1)[0] ?? "");
    return { from: start + Math.max(at, 0), to: start + Math.max(at, 0) + text.length };
  };
  const voices = [...markers, ...remarks].map((text, index) => {
    const whole = spanInSource(text);
    const tokens = tokenize(text, whole.from);
    const voice = voiceOf(tokens, linksInStatus(tokens, ownId, taught), taught);
    if (index >= markers.length) voice.steps = voice.steps.filter(({ isBare }) => isBare);
    found.addVoice(voice, title.line, "title", whole);
    return voice;
  });
  for (const at of isStruck ? [source.indexOf("~~"), source.indexOf("~~", source.indexOf("~~") + 2)] : []) {
    const value = { from: start + at, to: start + at + 2 };
    found.statements.push({ kind: "status", place: "title", whole: value, value });
  }
  const standing = standingOf(voices);
  return { ...standing, status: standing.status ?? (isStruck ? "retired" : null) };
}

/** The words of a status that is not understood. Undefined where it only states a link, or is a template's. */
function unknownWords({ tokens, steps, links }: Voice): Token[] | undefined {
  const words = tokens.slice(0, until(tokens, 0, ".;,(-:|"));
  return steps.length === 0 && links.length === 0 && words.some(({ kind }) => kind === "word") ? words : undefined;
}

export function readDeclarations(declaring: Declaring): Declarations {
  const { document, passages, ownId, taught } = declaring;
  const found = new Gatherer();
  const inTitle = readTitle(declaring, found);
  const voices = { frontMatter: [] as Voice[], stated: [] as Voice[], banner: [] as Voice[], implied: [] as Voice[] };
  let statusText: string | null = null;

  for (const [index, passage] of passages.entries()) {
    const { text, from, line, label, labelSpan, under, block } = passage;
    if (block?.kind === "heading" && isZoneHeading(document, passage)) {
      if (under === "status" || under === "links" || isRelation(under)) found.labels.push({ from, to: passage.to });
      continue;
    }
    const own = block ? voices.stated : voices.frontMatter;
    if (givesStatus(passage, own.length === 0, taught)) {
      if (labelSpan && label === "status") found.labels.push(labelSpan);
      const tokens = statusTokens(text, from);
      if (tokens.length === 0 || isMenu(tokens)) continue;
      const voice = voiceOf(tokens, linksInStatus(tokens, ownId, taught), taught);
      const unknown = own.length === 0 ? unknownWords(voice) : undefined;
      if (unknown) {
        const value = spanOf(unknown, 0, unknown.length);
        statusText ??= oneLine(document.text.slice(value.from, value.to)).slice(0, LONGEST_STATUS_TEXT);
        if (unknown.length <= MOST_WORDS_IN_STATUS)
          found.statements.push({ kind: "status", place: placeOf(passage), whole: wholeOf(passage), value });
      }
      own.push(voice);
      found.addVoice(voice, line, placeOf(passage), wholeOf(passage));
      continue;
    }
    const links = linksIn(passage, ownId);
    const implied = impliedStatusIn(document, passage, index, taught);
    if (labelSpan && isRelation(label)) found.labels.push(labelSpan);
    if (links.length > 0 || implied)
      found.addVoice({ tokens: [], steps: implied?.steps ?? [], links }, line, placeOf(passage), wholeOf(passage));
    if (implied) voices[implied.kind].push({ ...implied, links: [] });
    // A field that names a successor is a link beside the status. A line that does so speaks as a status does.
    if (!isRelation(label) && !isRelation(under) && links.some(({ isDeclared }) => isDeclared))
      voices.banner.push({ tokens: tokenize(text, from), steps: [], links });
  }

  const implied = standingOf(voices.implied);
  const inText = standingOf([...voices.stated, ...voices.banner]);
  const inFrontMatter = standingOf(voices.frontMatter);
  // Front matter outranks the text, unless the text has since been marked superseded.
  const isReplacedSince = inText.status === "superseded" && inFrontMatter.status !== "proposed";
  const stated = inFrontMatter.status && !isReplacedSince ? inFrontMatter : inText;
  // A marker is added to a title later than the status under it was written.
  const status: Status | null = isClosing(inTitle.status)
    ? inTitle.status
    : (stated.status ?? inTitle.status ?? (statusText ? null : implied.status));
  return {
    status,
    statusText: status ? null : statusText,
    untilReplaced: stated.untilReplaced,
    decidedOn: inFrontMatter.decidedOn ?? inText.decidedOn ?? implied.decidedOn,
    references: found.references,
    statements: found.statements,
    labels: found.labels,
  };
}
