// Many logs replace a decision only in prose: "Move from X to Y", with the record that chose X left as it was. No link
// is made of that. But asked about X, the later word on it is the one to read first.
import type { Query } from "./query.ts";
import type { Rankable } from "./rank.ts";
import { wordsOf } from "./terms.ts";

/** Only the best few answers are set against each other. */
const COMPARED = 10;

const GIVEN_UP =
  /\b(?:replac\w+|remov\w+|drop\w*|abandon\w*|retir\w+|stop using|no longer use|instead of|(?:mov|migrat|switch)\w+ (?:\S+ ){0,4}?(?:from|off)) (?:the |our |all |use of )*(\S+)/gi;

/** Whether `later` says, in its title or rule, that it gives up what `earlier` is named for and the question is about. */
function overtakes(later: Rankable, earlier: Rankable, query: Query): boolean {
  const isLater =
    later.since === earlier.since ? later.line > earlier.line : (later.since ?? "") > (earlier.since ?? "");
  // A keyed record has links to say this with.
  if (!isLater || !later.isCurrent || earlier.isKeyed || later.since === "unknown") return false;
  const subject = new Set(wordsOf(earlier.heading));
  return [...`${later.heading}. ${later.labels}${later.rule}`.slice(0, 1_000).matchAll(GIVEN_UP)].some(
    ([, thing = ""]) => {
      let isAsked = false;
      query.scan(thing, () => {
        isAsked = true;
      });
      return isAsked && wordsOf(thing).every((word) => subject.has(word));
    },
  );
}

/** Moves an answer above the best one that it overtakes. */
export function laterWordFirst<Answer extends { record: Rankable }>(
  answers: readonly Answer[],
  query: Query,
): Answer[] {
  const ordered: Answer[] = [];
  for (const answer of answers.slice(0, COMPARED)) {
    const place = ordered.findIndex(({ record }) => overtakes(answer.record, record, query));
    ordered.splice(place < 0 ? ordered.length : place, 0, answer);
  }
  return [...ordered, ...answers.slice(COMPARED)];
}
