// Settles a record's status from all the places that give one.
import type { Status } from "@decisions/schema";
import { namesPart } from "./extent.ts";
import type { StatedLink } from "./links.ts";
import { closesOnlyPart, isClosing, type Step, stepsIn, type Taught } from "./status.ts";
import type { Token } from "./tokens.ts";

/** One place that gives a status: a field, a paragraph under Status, a marker, a banner or a line of a change log. */
export interface Voice {
  tokens: readonly Token[];
  steps: (Step & { afterArrow: boolean })[];
  links: readonly StatedLink[];
}

export interface Standing {
  status: Status | null;
  /** What it says besides a link to its successor, which holds while that is only proposed. */
  untilReplaced: Status | null;
  /** The day of its first step that closes nothing, or better that of its acceptance. */
  decidedOn: Token | undefined;
}

export const voiceOf = (tokens: readonly Token[], links: readonly StatedLink[], taught: Taught): Voice => ({
  tokens,
  links,
  steps: stepsIn(tokens, taught),
});

const claimsOf = ({ links }: Voice): StatedLink["claims"] => links.flatMap(({ claims }) => claims);
const namesSuccessor = (voice: Voice): boolean => claimsOf(voice).some(({ relation }) => relation === "supersededBy");
const namesAmender = (voice: Voice): boolean => claimsOf(voice).some(({ relation }) => relation === "amendedBy");

/** "Superseded by D-2 (layout only)" leaves a record in force. */
function statusOf(voice: Voice, step: Step): Status {
  const isNarrowed = isClosing(step.status) && namesAmender(voice) && !namesSuccessor(voice) && !step.isBare;
  return isNarrowed || closesOnlyPart(voice.tokens, step) ? "active" : step.status;
}

/** `voices` are in the order of the text. Of dated statuses the latest holds, in whichever order they are listed. */
export function standingOf(voices: readonly Voice[]): Standing {
  let status: Status | null = null;
  let day = "";
  const decided: Step[] = [];
  for (const voice of voices) {
    for (const [index, step] of voice.steps.entries()) {
      const said = statusOf(voice, step);
      const date = step.date?.text ?? "";
      // A later "Amended by" or "Superseded by" line is a link, and adds to the status above it.
      if (status !== null && !step.isBare && (claimsOf(voice).length > 0 || date === "")) continue;
      if (step.date && !isClosing(step.wordMeans)) decided.push(step);
      const isMovingOn =
        isClosing(said) || step.afterArrow || (index === 0 && !isClosing(status) && said !== "proposed");
      const isLater = date && day ? date >= day : isMovingOn;
      if (status === null || isLater) [status, day] = [said, date || day];
    }
  }
  const decidedOn = (decided.find((step) => step.status === "active") ?? decided[0])?.date;
  const declared = voices.map((voice) => ({ ...voice, links: voice.links.filter(({ isDeclared }) => isDeclared) }));
  const isReplaced = declared.some((voice) =>
    claimsOf(voice).some(
      ({ relation, explicit, url }) =>
        relation === "supersededBy" && (explicit || url !== null || voice.steps.length === 0),
    ),
  );
  if (isReplaced && status !== "superseded") return { status: "superseded", untilReplaced: status, decidedOn };
  // A bare "Superseded", with a line under it that names the part.
  const isOnlyPart =
    status === "superseded" &&
    !voices.some(namesSuccessor) &&
    declared.filter((voice) => namesAmender(voice) && namesPart(voice.tokens)).length === 1 &&
    voices.flatMap(claimsOf).length === 1 &&
    voices.every((voice) => !voice.steps[0]?.isBare || voice.links.length === 0);
  return { status: isOnlyPart ? "active" : status, untilReplaced: null, decidedOn };
}
