// Compares the words of two versions of a record, part by part.
import * as markdown from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { fieldName, isClosed, isKey, titleMarks } from "@decisions/parser/internal";
import type { Edit } from "@decisions/schema";
import { classify } from "./classify.ts";
import { editsOf, lineIn } from "./edit.ts";
import { bansOf } from "./facts.ts";
import { type Part, partsOf } from "./parts.ts";
import { type ChangeKind, verdictOf } from "./table.ts";
import { type Surroundings, type Versions, versionsOf } from "./versions.ts";

const isFaulty = ({ key, since, status }: Decision): boolean =>
  !isKey(key ?? "") || since === null || status === "invalid";

/** That of its heading, and that of its front matter where it is another. */
function titlesOf({ title, document }: Decision): string {
  const fields = document.frontMatter?.fields.filter(({ name }) => fieldName(name) === "title") ?? [];
  const titles = [title, ...fields.flatMap(markdown.fieldTexts)];
  return [...new Set(titles.map((each) => markdown.fold(titleMarks(each).words)))].join("\n");
}

/** What it comes to where one version has a part that the other lacks, or had a faulty one. */
function kindForWholePart(
  part: Part,
  [had, has]: [boolean, boolean],
  { before, after }: Versions,
): ChangeKind | undefined {
  const { kind, home } = part;
  if (home === "block" || home === "between-fields") {
    if (!before.block) return kind === "key" || kind === "date" || kind === "id" ? "migration" : "migrated";
    if (kind === "key" && !isKey(before.key ?? "")) return "repair";
    if (kind === "date" && before.since === null) return "repair";
    if (kind === "rule" && before.rule === null && before.status === "active") return "repair";
    if (home === "between-fields" && isFaulty(before)) return "repair";
    if (kind === "reason" && !had && (isClosed(after) || after.status === "rejected")) return "status-remark";
    if (kind === "forbids" && had && has && bansOf(before) !== "" && bansOf(before) === bansOf(after))
      return "restated";
    return undefined;
  }
  if (kind === "title" && before.format.traits.inline && after.block) return "migrated";
  // A fact has moved between the front matter and the text, or is now in both.
  const facts: Partial<Record<ChangeKind, (record: Decision) => string | null>> = {
    title: titlesOf,
    id: ({ ownId }) => ownId,
    decider: ({ decidedBy }) => decidedBy && markdown.fold(decidedBy),
  };
  const factOf = facts[kind];
  return had !== has && factOf && factOf(before) === factOf(after) ? "restated" : undefined;
}

/** A change to the prose is called one to the rule where that is where it lies. */
function liesInRule({ rule }: Decision, { words, start, end }: markdown.Side): boolean {
  const around = words.slice(Math.max(start - 1, 0), end + 1).filter(({ kind }) => kind === "text");
  return (
    end > start && around.length > 1 && markdown.fold(rule ?? "").includes(markdown.fold(markdown.wordsAsText(around)))
  );
}

export function wordEdits(before: Decision, after: Decision, surroundings: Surroundings): Edit[] {
  const [oldParts, newParts] = [partsOf(before), partsOf(after)];
  const versions = versionsOf(before, after, oldParts.get("prose")?.spans ?? [], surroundings);
  return [...new Map([...oldParts, ...newParts])].flatMap(([name, part]) => {
    const [old, now] = [oldParts.get(name), newParts.get(name)];
    const inBlock = part.home === "block" || part.home === "between-fields";
    if (inBlock && !after.block) return [];
    const passageOf = ({ document, file }: Decision, spans: markdown.Span[] = []): markdown.Passage => ({
      text: document.text,
      definitions: document.definitions,
      file,
      spans,
      isPlain: part.home === "front-matter",
    });
    const ofWholePart = kindForWholePart(part, [old !== undefined, now !== undefined], versions);
    const judged = markdown
      .differences(passageOf(before, old?.spans), passageOf(after, now?.spans))
      .map((difference) => {
        const found = classify(difference, part, versions);
        const kind = verdictOf(found) === "free" ? found : (ofWholePart ?? found);
        const isRule =
          kind === "prose" &&
          before.rule !== after.rule &&
          (liesInRule(before, difference.before) || liesInRule(after, difference.after));
        return { ...difference, kind: isRule ? "rule" : kind };
      });
    return editsOf(judged, after.file, (offset) =>
      now ? lineIn(after.document, offset) : (after.block?.line ?? after.line),
    );
  });
}
