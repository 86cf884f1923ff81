// The docs that the guard's rules read.

import { attempt, CONFIG_FILE, type Gap, Refusal } from "@decisions/schema";
import type { RuleInput } from "@decisions/validator";
import { asGaps, perInput } from "@decisions/validator/internal";
import { filesNamed, startupFiles } from "@decisions/workspace/internal";
import { type Doc, readDoc } from "./doc.ts";

/** What every rule is given. A caller that has the docs at hand may give them in place of the files. */
export interface GuardInput extends RuleInput {
  startupDocs?: readonly Doc[];
  plans?: readonly Doc[];
}

interface Docs {
  docs: readonly Doc[];
  /** A path that the config names and that is missing is one, since it may be a typo. */
  gaps: Gap[];
}

function readDocs({ files, log }: GuardInput, { found, missing }: ReturnType<typeof filesNamed>): Docs {
  const gaps = missing.map(
    (file) => `${file} is named in ${log.fromRoot(CONFIG_FILE)}, and is not there. Correct the setting.`,
  );
  const docs: Doc[] = [];
  for (const [file, text] of files.read(found)) {
    const doc = text instanceof Refusal ? text : attempt(() => readDoc(file, text));
    if (doc instanceof Refusal) gaps.push(doc === text ? doc.message : `${file}: ${doc.message}`);
    else docs.push(doc);
  }
  return { docs, gaps: asGaps(gaps) };
}

export const startupDocsOf = perInput((input: GuardInput): Docs => {
  const { startupDocs, files, config, log } = input;
  return startupDocs ? { docs: startupDocs, gaps: [] } : readDocs(input, startupFiles(files, config, log.folder));
});

export const plansOf = perInput((input: GuardInput): Docs => {
  const { plans, files, config, log } = input;
  return plans || !config?.plans
    ? { docs: plans ?? [], gaps: [] }
    : readDocs(input, filesNamed(files, config.plans, log.folder));
});

const isEmpty = ({ docs, gaps }: Docs): boolean => docs.length + gaps.length === 0;

export const whyNoStartupDoc = (input: GuardInput): string | false =>
  isEmpty(startupDocsOf(input)) && plansOf(input).docs.length === 0 && "there is no start-up doc";

export const whyNoPlan = (input: GuardInput): string | false =>
  isEmpty(plansOf(input)) && (input.config.plans ? '"plans" matches no file' : '"plans" is not set');
