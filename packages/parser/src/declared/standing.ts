// Settles a record's status from all the places that give one.
import type { Status } from "@decisions/schema";
import type { Claim } from "../reference.ts";
import { namesPart } from "./extent.ts";
import type { StatedLink } from "./links.ts";
import { closesOnlyPart, isClosing, type StatusWord } from "./status.ts";
import type { Token } from "./tokens.ts";

/** One place that gives a status: a field, a paragraph under Status, a marker, a banner or a line of a change log. */
export interface StatusSource {
  tokens: readonly Token[];
  statuses: readonly StatusWord[];
  links: readonly StatedLink[];
}

export interface Standing {
  status: Status | null;
  /** What it says besides a link to its successor, which holds while that is only proposed. */
  untilReplaced: Status | null;
  /** The day of its acceptance, or else of its first status that closes nothing. */
  decidedOn: Token | undefined;
}

const claimsOf = ({ links }: StatusSource, wanted: Claim["relation"]): Claim[] =>
  links.flatMap(({ claims }) => claims.filter(({ relation }) => relation === wanted));

/** "Superseded by D-2 (layout only)" leaves a record in force. */
function statusOf(source: StatusSource, stated: StatusWord): Status {
  const isOnlyAmended = claimsOf(source, "amendedBy").length > 0 && claimsOf(source, "supersededBy").length === 0;
  const isNarrowed = isOnlyAmended && isClosing(stated.status) && !stated.isBare;
  return isNarrowed || closesOnlyPart(source.tokens, stated) ? "active" : stated.status;
}

/** Of dated statuses the latest holds, in whichever order they are listed. Undated ones only move forward. */
function latestStatus(sources: readonly StatusSource[]): Status | null {
  let status: Status | null = null;
  let day = "";
  for (const source of sources) {
    for (const [index, stated] of source.statuses.entries()) {
      const said = statusOf(source, stated);
      const date = stated.date?.text ?? "";
      // A later line such as "Amended by D-2" or "Proposed by Ana" adds to the status above it.
      if (status !== null && !stated.isBare && !stated.followsArrow && (source.links.length > 0 || date === ""))
        continue;
      const movesOn: boolean =
        isClosing(said) || stated.followsArrow || (index === 0 && !isClosing(status) && said !== "proposed");
      if (status !== null && !(date && day ? date >= day : movesOn)) continue;
      status = said;
      day = date || day;
    }
  }
  return status;
}

/** A bare "Superseded", whose only link is a line under it that names a part. */
function isReplacedOnlyInPart(sources: readonly StatusSource[]): boolean {
  const linking = sources.filter(({ links }) => links.length > 0);
  const [only] = linking;
  return (
    linking.length === 1 &&
    only !== undefined &&
    claimsOf(only, "supersededBy").length === 0 &&
    claimsOf(only, "amendedBy").length === 1 &&
    namesPart(only.tokens)
  );
}

/** `sources` are in the order of the text. */
export function standingOf(sources: readonly StatusSource[]): Standing {
  if (sources.length === 0) return { status: null, untilReplaced: null, decidedOn: undefined };
  const status = latestStatus(sources);
  const dated = sources.flatMap(({ statuses, links }, index) =>
    statuses.filter((stated) => stated.date && !isClosing(stated.wordMeans) && (index === 0 || links.length === 0)),
  );
  const decidedOn = (dated.find((stated) => stated.status === "active") ?? dated[0])?.date;
  const namesSuccessor = (source: StatusSource): boolean =>
    claimsOf(source, "supersededBy").some(({ explicit }) => explicit || source.statuses.length === 0);
  if (status !== "superseded" && sources.some(namesSuccessor))
    return { status: "superseded", untilReplaced: status, decidedOn };
  const isInForce = status === "superseded" && isReplacedOnlyInPart(sources);
  return { status: isInForce ? "active" : status, untilReplaced: null, decidedOn };
}
