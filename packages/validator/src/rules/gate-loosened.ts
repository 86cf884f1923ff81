// Each way in which a range leaves the gate weaker than it found it.

import type { ComparedLog } from "@decisions/history";
import { bansOf } from "@decisions/history/internal";
import { isMarkdownFile, normalize } from "@decisions/markdown";
import { type Decision, isCurrent, parse, type ReadOptions } from "@decisions/parser";
import { CONFIG_FILE, type Config, DEFAULTS, type Place, Refusal, type Rule, type Violation } from "@decisions/schema";
import { isInside, isVendored, posix, seenFromFolder, someOf, VENDOR_FOLDER } from "@decisions/schema/internal";
import type { Member } from "@decisions/workspace";
import { declaredPaths, fileText, lineCounter, startupFiles } from "@decisions/workspace/internal";
import { CURRENT, LOG } from "../examples.ts";
import { atTitle, type RuleInput, where } from "../input.ts";
import { isLaxer, type Levels } from "../run-rules.ts";

/** The three readings of one log that a range has. */
interface Readings extends ComparedLog {
  /** The judged tree by its own config, as it will be read once the range is merged. */
  judged: RuleInput;
}

/** A name in the config file, and what the range does to it, as the rest of a sentence that opens "This range". */
type LaxerSetting = [name: string, change: string];

const quoted = (values: readonly unknown[]): string => values.map((value) => JSON.stringify(value)).join(", ");
const hasConfig = ({ files, log }: Member): boolean => files.kind(log.fromRoot(CONFIG_FILE)) !== undefined;

const loosening = (place: Place, change: string): Violation => ({
  ...place,
  message: `This range ${change}.`,
  remedy: "Once it is merged, the gate stays that much weaker. Undo it, or say in the review why it is meant.",
});

/** The line of the config that names a setting or a value, else its first. */
function placeOfSetting({ files, log }: Member, name: string): Place {
  const file = log.fromRoot(CONFIG_FILE);
  const text = normalize(fileText(files, file) ?? "");
  return { file, line: lineCounter(text)(Math.max(text.indexOf(JSON.stringify(name)), 0)) };
}

function* lowerLevels({ base, judged }: Readings): Generator<LaxerSetting> {
  const [was, is]: [Levels, Levels] = [base.config.rules, judged.config.rules];
  for (const { id, level } of judged.rules) {
    const [before, after] = [was?.[id] ?? level, is?.[id] ?? level];
    if (isLaxer(after, before)) yield [id, `lowers ${id} from ${before} to ${after}`];
  }
}

function* laxerBudget({ base, head }: Readings): Generator<LaxerSetting> {
  const [before, after] = [base.config.budget, head.config.budget];
  // With none set, a long log is only a warning, so any budget is stricter.
  if (before === undefined) return;
  if (after === undefined) yield ["budget", `drops the budget of ${before} lines, so a long log is only a warning`];
  else if (after > before) yield ["budget", `raises the budget from ${before} to ${after} lines`];
}

function* laxerCatalog({ base, judged: { config } }: Readings): Generator<LaxerSetting> {
  // A catalog that was never due guarded nothing.
  if (!base.catalog) return;
  if (config.catalog === false) yield ["catalog", "turns the catalog and its check off"];
  else if (config.refreshCatalog === false && base.config.refreshCatalog !== false)
    yield ["refreshCatalog", "makes a stale catalog only a warning"];
}

const GUARDING_LISTS: Record<string, (config: Config) => readonly (string | number)[] | undefined> = {
  closedTrackers: ({ kickoff }) => kickoff?.closedTrackers,
  forbid: ({ kickoff }) => kickoff?.forbid,
  plans: ({ plans }) => plans,
  require: (config) => [...(config.require?.sections ?? []), ...(config.require?.fields ?? [])],
  imports: ({ imports }) => imports && Object.keys(imports),
};

function* shorterLists({ base, judged }: Readings): Generator<LaxerSetting> {
  for (const [name, listOf] of Object.entries(GUARDING_LISTS)) {
    const dropped = listOf(base.config)?.filter((entry) => !listOf(judged.config)?.includes(entry)) ?? [];
    if (dropped.length > 0) yield [name, `drops ${quoted(dropped)} from "${name}"`];
  }
}

function* skippedHeadings({ base, judged }: Readings): Generator<LaxerSetting> {
  const before = [...(base.config.skipHeadings ?? []), ...DEFAULTS.skipHeadings].map((name) => name.toLowerCase());
  const skipped = judged.config.skipHeadings?.filter((name) => !before.includes(name.toLowerCase())) ?? [];
  if (skipped.length > 0) yield ["skipHeadings", `skips the heading ${quoted(skipped)}, so no record is read under it`];
}

/** What the reader makes of a record that has this status. Null where it does not understand the word. */
function meaningOf(word: string, { statuses }: Config): string | null {
  const text = `# 1. Use queues\n\n## Status\n\n${word}\n\n## Decision\n\nQueue each job.\n`;
  const [entry] = parse(text, { records: "adr", statuses }).entries;
  return entry?.statusText === null ? entry.declaredStatus : null;
}

function* changedStatuses({ base, judged }: Readings): Generator<LaxerSetting> {
  const words = Object.keys({ ...base.config.statuses, ...judged.config.statuses });
  for (const word of new Map(words.map((each) => [each.toLowerCase(), each])).values()) {
    const [before, after] = [meaningOf(word, base.config), meaningOf(word, judged.config)];
    // A word that is no longer understood keeps its records current, which loosens nothing.
    if (before && after && before !== after)
      yield [word, `makes the status ${quoted([word])} mean ${after}, where it meant ${before}`];
  }
}

function* hiddenFiles({ hidings }: Readings): Generator<LaxerSetting> {
  for (const { setting, entry, file, isCode } of hidings) {
    const loss = isCode ? `no ban binds ${file} any more` : `the log of ${file} is no longer judged`;
    yield [entry, `adds "${entry}" to "${setting}", so ${loss}`];
  }
}

function* fewerStartupDocs({ base, judged: { files, config, log } }: Readings): Generator<LaxerSetting> {
  if (base.config.kickoff?.files?.join() === config.kickoff?.files?.join()) return;
  const kept = new Set(startupFiles(files, config, log.folder).found);
  const dropped = startupFiles(files, base.config, log.folder).found.filter((file) => !kept.has(file));
  if (dropped.length > 0) yield ["kickoff", `takes ${someOf(dropped)} out of the start-up docs that are checked`];
}

function* laxerSettings(sides: Readings): Generator<Violation> {
  const { base, judged } = sides;
  const settings: LaxerSetting[] = [];
  if (hasConfig(base) && !hasConfig(judged))
    settings.push([CONFIG_FILE, `deletes ${judged.log.fromRoot(CONFIG_FILE)}`]);
  // A log that the range starts had no gate.
  const hadGate = !base.isMissing || hasConfig(base);
  const ofGate = hadGate
    ? [lowerLevels, laxerBudget, laxerCatalog, shorterLists, skippedHeadings, changedStatuses]
    : [];
  for (const find of [...ofGate, hiddenFiles, fewerStartupDocs]) settings.push(...find(sides));
  for (const [name, change] of settings) yield loosening(placeOfSetting(judged, name), change);
}

function* laxerReading({ base, judged, history }: Readings): Generator<Violation> {
  const optionsIn = ({ log }: Member): Map<string, ReadOptions> =>
    new Map(log.files.map(({ file, options }) => [file, options]));
  const [readSoFar, readFromNow] = [optionsIn(base), optionsIn(judged)];
  const placesFromNow = new Set(judged.log.records.map(where));
  const unread = new Set<string>();
  const ledgers = new Set<string>();
  for (const { before, after } of history.changes) {
    // Another log reads it from now on.
    if (after && after.log !== before.log) continue;
    const { file } = after ?? before;
    const options = readFromNow.get(file);
    if (options?.ledger && before.kind !== "ledger") ledgers.add(file);
    if (!options && !judged.unreadable.includes(file) && judged.files.kind(file)) unread.add(file);
    const isReshaped = options?.records !== undefined && options.records !== readSoFar.get(file)?.records;
    if (after && isReshaped && !placesFromNow.has(where(after))) unread.add(file);
  }
  if (ledgers.size > 0) {
    const change = `marks ${someOf([...ledgers])} as a ledger, whose entries may be deleted with no token`;
    yield loosening(placeOfSetting(judged, "ledger"), change);
  }
  const [first] = unread;
  if (first === undefined) return;
  const hasSources = judged.config.sources !== undefined || base.config.sources !== undefined;
  const place = hasSources ? placeOfSetting(judged, "sources") : { file: first, line: 1 };
  yield {
    ...loosening(place, `leaves ${someOf([...unread])} unread from now on`),
    remedy: `To keep those records protected, name their place in "sources" of ${judged.log.fromRoot(CONFIG_FILE)}.`,
  };
}

/** A word that the range teaches could take a record out of force, which a known word may do only with a token. */
function* demotions({ judged, history }: Readings): Generator<Violation> {
  for (const { before, after } of history.changes) {
    if (!after?.statusText || after.statusText === before.statusText || !isCurrent(before)) continue;
    const status = judged.log.directory.by("id", after.id)[0]?.status;
    if (status !== "proposed" && status !== "rejected") continue;
    yield loosening(
      atTitle(after),
      `gives ${before.id} the status "${after.statusText}", and teaches that this means ${status}`,
    );
  }
}

/** A ban that a record of ours lifts is not lost: that record says why. */
function* lostBans({ base, head, judged }: Readings): Generator<Violation> {
  const isFrom = (imports: readonly Member[], record: Decision): boolean =>
    imports.some(({ log }) => log.name === record.log);
  const stands = (record: Decision): boolean =>
    isCurrent(record) || record.supersededBy.some((next) => !isFrom([...judged.imports, ...head.imports], next));
  // An import that is dropped has its own warning. One that points elsewhere is read as it will be from now on.
  const stillRead = judged.imports.filter(({ isRead }) => isRead);
  const fromNowOn = [...judged.log.imported, ...head.log.imported.filter((record) => !isFrom(stillRead, record))];
  const kept = new Set(fromNowOn.filter(stands).flatMap(bansOf));
  const incomplete = head.imports.filter(({ gaps }) => gaps.length > 0);
  for (const record of base.log.imported.filter(isCurrent)) {
    const lost = bansOf(record).filter((ban) => !kept.has(ban));
    if (lost.length === 0 || isFrom(incomplete, record)) continue;
    yield loosening(placeOfSetting(judged, "imports"), `loses what the imported ${record.id} binds: ${someOf(lost)}`);
  }
}

/** A record's paths start at its log's folder, so one that moves to another log may come to govern other files. */
function* narrowings({ history }: Readings): Generator<Violation> {
  const governed = (record: Decision): string[] =>
    declaredPaths(record).map((path) => posix.join(record.scope.folder, path));
  for (const { before, after } of history.changes) {
    if (!after || after.log === before.log || !isCurrent(before)) continue;
    const lost = governed(before).filter((path) => !governed(after).includes(path));
    if (lost.length === 0) continue;
    const log = after.log === null ? "the root's log" : `the log of ${after.log}`;
    const paths = someOf(lost.map((path) => `\`${path}\``));
    yield loosening(atTitle(after), `moves ${before.id} into ${log}, where it no longer governs ${paths}`);
  }
}

/** The copy of this tool that the hooks and the workflow run. A log may share its folder. */
function* changedCopy({ base, judged }: Readings): Generator<Violation> {
  if (judged.role !== "own") return;
  const fromTop = (file: string): string => posix.join(judged.root, file);
  const holdsLog = [...base.log.files, ...judged.log.files].some(({ file }) => isInside(fromTop(file), VENDOR_FOLDER));
  // Any other file there, such as a package.json, can change how the copy runs.
  const isOfCopy = (file: string): boolean => isVendored(fromTop(file)) || (!holdsLog && !isMarkdownFile(file));
  const copyIn = ({ files }: Member): Map<string, unknown> =>
    files.read(files.walk(seenFromFolder(judged.root, VENDOR_FOLDER)).filter(isOfCopy), { lenient: true });
  const [before, after] = [copyIn(base), copyIn(judged)];
  // The range that adopts the tool takes nothing from a gate.
  if (before.size === 0) return;
  const textOf = (copy: Map<string, unknown>, file: string): string => normalize(String(copy.get(file)));
  const files = new Set([...after.keys(), ...before.keys()]);
  const changed = [...files].filter((file) => textOf(before, file) !== textOf(after, file));
  if (changed[0] === undefined) return;
  yield {
    ...loosening({ file: changed[0], line: 1 }, `changes the copy of the tool that judges it: ${someOf(changed)}`),
    remedy: "Make sure that `decisions init --vendor` of a release wrote it, and nothing else did.",
  };
}

/** What the base cannot read, and the judged tree can or no longer holds. */
function* repairs({ repaired }: Readings): Generator<Violation> {
  for (const [file, cause] of repaired) {
    const isConfig = posix.basename(file) === CONFIG_FILE;
    const consequence = isConfig ? "the base was read by this range's config" : "its earlier text was not compared";
    yield {
      file,
      line: 1,
      message: `The base cannot read ${file}, so ${consequence}. There, ${cause}`,
      remedy: "Check by eye that the repair changes nothing else.",
    };
  }
}

export const gateLoosened: Rule<RuleInput> = {
  id: "gate-loosened",
  check: "history",
  level: "warning",
  summary: `The range weakens [the checks that later ranges will get](gate.md#a-request-cannot-loosen-its-own-gate). It:

- lowers a rule's level, raises or removes the \`budget\`, or marks existing records as a ledger;
- deletes the config, turns off the catalog or its refresh, or adds to \`skipHeadings\`;
- removes an entry from \`kickoff\`, \`plans\`, \`require\` or \`imports\`;
- leaves records unread, by \`sources\`, by \`records\`, or by starting a log that is found before the first;
- uses \`statuses\` to give a known word another meaning, or to take a record out of force;
- lists one of your own logs under \`ignore\` or \`imports\`, or loses an imported ban;
- moves a record into a log where its paths or bans cover other files;
- changes the base's copy of the tool in \`.decisions/\`;
- or repairs a config or a file that cannot be read in the base.`,
  example: {
    given: { [LOG]: CURRENT },
    failing: { [CONFIG_FILE]: '{ "rules": { "record-removed": "off" } }\n' },
    passing: { [CONFIG_FILE]: '{ "rules": { "unmigrated": "error" } }\n' },
  },
  *run(judged) {
    const { comparison } = judged;
    if (!comparison || comparison instanceof Refusal) return;
    for (const find of [repairs, laxerSettings, laxerReading, demotions, lostBans, narrowings, changedCopy])
      yield* find({ ...comparison, judged });
  },
};
