// Two keyed records with one id: a move that was cut short, or two branches that decided one topic on one day.
import * as markdown from "@decisions/markdown";
import type { Decision, Log } from "@decisions/parser";
import { declaredId, isClosed } from "@decisions/parser";
import { groupBy } from "@decisions/schema/internal";

/** Whether an archived record holds all that a live one does, so that deleting the live one loses no word. */
function isCopyOf(live: Decision, archived: Decision): boolean {
  const whole = ({ title, rule, block, forbids, constraints, body, document }: Decision): markdown.Prose => ({
    text: [title, rule, block?.signals, block?.mechanics, JSON.stringify([forbids, constraints]), body].join("\n\n"),
    definitions: document.definitions,
  });
  const sameTarget = (liveUrl: string, archivedUrl: string): boolean => {
    const [one, other] = [markdown.resolveLink(liveUrl, live.file), markdown.resolveLink(archivedUrl, archived.file)];
    return (
      liveUrl === archivedUrl || (one !== undefined && (one.file === other?.file || other?.file === archived.file))
    );
  };
  return markdown.compareMeaning(whole(live), whole(archived), sameTarget) === "same";
}

const sharingAnId = ({ records }: Log): Decision[][] =>
  [...groupBy(records, (record) => record.key && declaredId(record)).values()].filter(({ length }) => length > 1);

/** The live records that a move to the archive left behind, each with its archived copy. */
export function leftBehind(log: Log): [live: Decision, archived: Decision][] {
  return sharingAnId(log).flatMap((twins) => {
    const archived = twins.find((each) => each.archived && isClosed(each));
    const copies = archived ? twins.filter((each) => !each.archived && isCopyOf(each, archived)) : [];
    return copies.map((live): [Decision, Decision] => [live, archived as Decision]);
  });
}

/** The later records that are plainly other decisions than the first with their id, and so only lack a `seq`. */
export const namesakes = (log: Log): Decision[] =>
  sharingAnId(log).flatMap(([first, ...later]) =>
    later.filter(({ title, rule }) => title !== first?.title || rule !== first.rule),
  );

/** Whether a keyed record has had to take another id than its own. No link may be written to that. */
export const hasStandIn = (record: Decision): boolean => record.key !== null && record.id !== declaredId(record);
