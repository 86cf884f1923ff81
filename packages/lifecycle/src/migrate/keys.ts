// Proposes a key for each entry with no block. Entries whose titles share a subject share a family.
import type { Decision, Log } from "@decisions/parser";
import { familyOf, groupBy, isUnmigrated, titleMarks } from "@decisions/parser/internal";

const TOPIC_WORDS = 3;
/** A word in more of the entries than this is the project's name, and sets nothing apart. */
const COMMONEST_SHARE = 0.75;

/** Words that name no subject: small words, and the verbs and adjectives that titles of decisions are made of. */
const EMPTY_WORDS = new Set(
  `a about accept add added adopt after against all allow also always an and any apply are as at avoid be become before
  between both but by can choose create decide decision default defer define do does don drop each enable every exact
  existing explicit expose first fix follow for from full get give has have how if in instead into introduce is it its
  keep let make may more move must need never new no non not now of on once one only or our out over own per prefer
  preserve provide put rather real remove replace require retain run same separate set should single so split start stay
  still stop support than that the their then this through to treat two under until up use used using via vs was we what
  when where which while who why will with within without
  approve enforce ensure include prove publish rename resolve return ship
  als auf aus bei das dem den der des die ein eine fur im ist mit nach nicht nur oder statt und von wird zu zum zur
  au avec con como da de del du el em en et la las le les los na nao ne par para pas por pour que se sem sin sur um un una une`.split(
    /\s+/,
  ),
);

const singular = (word: string): string => word.replace(/ies$/, "y").replace(/(?<=\w{2}[^isuj])s$/, "");

function wordsOf(text: string): string[] {
  const plain = text
    .replace(/\]\([^()]*\)/g, "")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("ß", "ss");
  const words = plain.toLowerCase().match(/[a-z][a-z0-9]{1,24}/g) ?? [];
  return words.filter((word) => !EMPTY_WORDS.has(word) && !EMPTY_WORDS.has(singular(word)));
}

interface Subject {
  record: Decision;
  title: string[];
  /** How often the entry's text has each word, in the singular. */
  mentions: Map<string, string[]>;
}

/** The word of its title that most other titles have and that its own text dwells on. Else the family that it dwells on. */
function familyFor(
  { title, mentions }: Subject,
  sizes: ReadonlyMap<string, number>,
  families: readonly string[],
): string | undefined {
  const worth = (word: string): number =>
    Math.sqrt(sizes.get(word) ?? 1) * Math.log(2 + (mentions.get(word)?.length ?? 0));
  const best = (words: readonly string[]): string | undefined => words.toSorted((a, b) => worth(b) - worth(a))[0];
  const own = title.map(singular);
  return (
    best(own.filter((word) => families.includes(word))) ??
    best(families.filter((word) => (mentions.get(word)?.length ?? 0) >= 2)) ??
    best(own)
  );
}

export function proposeKeys({ records }: Log, reserved: Iterable<string> = []): Map<Decision, string> {
  const subjects = records.filter(isUnmigrated).map((record) => ({
    record,
    title: [...new Set(wordsOf(titleMarks(record.title).words))],
    mentions: groupBy(wordsOf(record.body.slice(0, 5_000)), singular),
  }));
  const taken = new Set([...records.flatMap(({ key }) => key ?? []), ...reserved]);
  const inTitles = groupBy(
    subjects.flatMap(({ title }) => [...new Set(title.map(singular))]),
    (word) => word,
  );
  const inEntries = groupBy(
    subjects.flatMap(({ mentions }) => [...mentions.keys()]),
    (word) => word,
  );
  const isEverywhere = (word: string): boolean =>
    (inEntries.get(word)?.length ?? 0) > Math.max(8, subjects.length * COMMONEST_SHARE);
  const sizes = new Map([...inTitles].map(([word, { length }]) => [word, isEverywhere(word) ? 0 : length]));

  // Each entry votes for a word. The words with several votes are the families, beside those that the log has.
  const votes = groupBy(subjects, (subject) => familyFor(subject, sizes, []) ?? null);
  const elected = [...votes].filter(([, voters]) => voters.length > 1).sort((a, b) => b[1].length - a[1].length);
  const families = [...new Set([...[...taken].map(familyOf), ...elected.map(([word]) => word)])].slice(0, 100);

  const repeats = new Map<string, number>();
  return new Map(
    subjects.map((subject) => {
      const { record, title } = subject;
      const family = familyFor(subject, sizes, families) ?? "general";
      const words = title.filter((word) => singular(word) !== family).slice(0, TOPIC_WORDS);
      // A title in another script has no such words, and then its id or date is all that sets it apart.
      const label = (record.ownId ?? record.since)
        ?.toLowerCase()
        .match(/[a-z0-9]+/g)
        ?.join("-");
      const topic = words.join("-") || (title.length === 0 && label) || "choice";
      const plain = `${family}.${topic}`;
      let [key, count] = [plain, repeats.get(plain) ?? 1];
      while (taken.has(key)) key = `${plain}-${++count}`;
      repeats.set(plain, count);
      taken.add(key);
      return [record, key];
    }),
  );
}
