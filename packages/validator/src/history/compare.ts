// What became of one record: which of its changes rewrite history, and which a reviewer should only see.
import * as markdown from "@decisions/markdown";
import { type Decision, isCurrent } from "@decisions/parser";
import { isClosed, splitDeclarations, statusMarkers } from "@decisions/parser/internal";
import { attempt, Refusal } from "@decisions/schema";

export interface Comparison {
  /** Each as a clause: "its Rule changed". */
  rewrites: string[];
  remarks: string[];
  couldNotCompare?: string;
}

type SameTarget = (beforeUrl: string, afterUrl: string) => boolean;
type Compare = (before: string, after: string) => "same" | "extended" | "different";

const isInline = ({ shape }: Decision): boolean => shape === "item" || shape === "row";

/** An ADR with no heading takes its title from its front matter or its name, and both are free. */
function hasHeading(record: Decision): boolean {
  return record.shape === "adr"
    ? record.document.blocks.some(({ kind, line }) => kind === "heading" && line === record.line)
    : !isInline(record);
}

function proseVerdict(before: Decision, after: Decision, compare: Compare): ReturnType<Compare> {
  const whole = compare(before.body, after.body);
  if (whole === "same" || before.block) return whole;
  // An entry may have had its Rule before it had a block.
  if (after.block && compare(before.body, `${after.block.labels}\n\n${after.body}`) === "same") return "same";
  const [old, now] = [before, after].map(({ body }) =>
    splitDeclarations(isInline(before) ? statusMarkers(body).bare : body),
  );
  const kept = markdown.fold(after.body);
  if (
    !old ||
    !now ||
    !old.notes.every(
      (note) =>
        kept.includes(markdown.fold(note.replace(/\]\([^()]*\)/g, ""))) ||
        now.notes.some((other) => compare(note, other) !== "different"),
    )
  ) {
    return "different";
  }
  const verdict = compare(old.prose, now.prose);
  return verdict === "different" ? whole : verdict;
}

function* blockRewrites(before: Decision, after: Decision, compare: Compare): Generator<string> {
  const differs = (old: string | null, now: string | null): boolean =>
    old !== now && compare(old ?? "", now ?? "") !== "same";
  if (!before.block) return;
  if (!after.block) return yield "it lost its block";
  if (before.key !== null && before.key !== after.key) yield "its key changed";
  if (before.since !== null && before.since !== after.since) yield "its date changed";
  if (before.decidedBy !== after.decidedBy) yield "its decider changed";
  // Supplying the Rule that an active record lacked is a repair.
  if ((before.rule !== null || before.status !== "active") && differs(before.rule, after.rule))
    yield "its Rule changed";
  const bans = ({ forbids }: Decision): string =>
    forbids
      .flatMap(({ pattern, globs }) => globs.map((glob) => `${pattern}\0${glob}`))
      .sort()
      .join("\n");
  if (bans(before) !== bans(after)) yield "its Forbids changed";
  if (before.block.retired !== null && differs(before.block.retired, after.block.retired))
    yield "its retirement reason changed";
}

function* lifeRewrites(before: Decision, after: Decision): Generator<string> {
  const wasInForce = isCurrent(before) || isClosed(before);
  if (wasInForce && (after.status === "proposed" || after.status === "rejected"))
    yield `it was in force, and is now ${after.status}`;
  const wasClosed = before.archived && (isClosed(before) || !before.block);
  if (wasClosed && (!after.archived || (before.block && isCurrent(after)))) yield "it came back from the archive";
}

/** Signals and Mechanics are free, but prose typed right under the block lands in them. */
function* lostLines(before: Decision, after: Decision): Generator<string> {
  for (const [name, label] of [
    ["signals", "Signals"],
    ["mechanics", "Mechanics"],
  ] as const) {
    const [old, now] = [before.block?.[name], after.block?.[name] ?? ""];
    if (!old || old === now) continue;
    const kept = markdown.fold(`${now} ${after.body}`);
    // A label of one line is there to be edited.
    if ((now === "" || old.includes("\n")) && old.split("\n").some((line) => !kept.includes(markdown.fold(line))))
      yield `its ${label} lost whole lines`;
  }
}

export function compareRecords(before: Decision, after: Decision, sameTarget: SameTarget): Comparison {
  const compare: Compare = (old, now) =>
    markdown.compareMeaning(
      { text: old, definitions: before.document.definitions },
      { text: now, definitions: after.document.definitions },
      sameTarget,
    );
  const result: Comparison = { rewrites: [...lifeRewrites(before, after)], remarks: [...lostLines(before, after)] };
  const failure = attempt(() => {
    const title = ({ title }: Decision): string => `# ${before.block ? title : statusMarkers(title).bare} #`;
    const retitled =
      before.title !== after.title && hasHeading(before) && compare(title(before), title(after)) !== "same";
    if (retitled) result.rewrites.push("its title changed");
    result.rewrites.push(...blockRewrites(before, after, compare));
    const prose = proseVerdict(before, after, compare);
    if (prose === "extended" && before.shape === "adr") result.remarks.push("text was added at its end");
    else if (prose !== "same")
      result.rewrites.push(prose === "extended" ? "text was added to its prose" : "its prose changed");
    // An entry with no date of its own takes that of the heading above it.
    const redated =
      !after.block && before.shape !== "adr" && before.since && after.since && before.since !== after.since;
    if (redated && !before.block && !retitled && compare(before.body, after.body) === "same")
      result.rewrites.push("its date changed");
  });
  return failure instanceof Refusal ? { ...result, couldNotCompare: failure.message } : result;
}
