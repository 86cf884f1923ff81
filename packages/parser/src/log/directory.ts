// Looks records up by each name that they go by. An index is built when it is first asked for.

import { fold, markupOf, type Target } from "@decisions/markdown";
import { addTo } from "@decisions/schema/internal";
import { statusMarkers } from "../declared/markers.ts";
import { looseId } from "../declared/mentions.ts";
import { titleMarks } from "../declared/title.ts";
import { stemOf } from "../file-names.ts";
import type { Decision } from "./decision.ts";

type NamesOf = (record: Decision) => (string | null | undefined)[];

export const titleKey = (title: string): string => fold(statusMarkers(title).bare);

const INDEXES = {
  id: ({ id }) => [id],
  key: ({ key, since }) =>
    key ? [key, `${key}@${since}`, since?.length === 10 ? `${key}@${since.slice(0, 7)}` : null] : [],
  ownId: ({ ownId }) => [ownId],
  looseId: ({ ownId }) => [ownId && looseId(ownId)],
  number: ({ ownId }) => [ownId && /^\D*(\d[\d.]*)$/.exec(looseId(ownId))?.[1]],
  file: ({ file }) => [file],
  place: ({ file, anchor, format }) => [format.traits.ownHeading ? `${file}#${anchor}` : null],
  anchor: ({ anchor, format }) => [format.traits.ownHeading ? anchor : null],
  stem: ({ file, kind }) =>
    kind === "adr" ? [stemOf(file).toLowerCase(), /^\d{4}-\d\d-\d\d-\d+(?=-)/.exec(stemOf(file))?.[0]] : [],
  title: ({ title }) => [...new Set([titleKey(title), fold(titleMarks(title).words)])],
} satisfies Record<string, NamesOf>;

export class Directory {
  private readonly records: readonly Decision[];
  private readonly indexes = new Map<string, Map<string, Decision[]>>();

  constructor(records: readonly Decision[]) {
    this.records = records;
  }

  /** `key` takes a bare key, `key@date` or `key@month`. */
  by(kind: keyof typeof INDEXES, name: string): readonly Decision[] {
    let index = this.indexes.get(kind);
    if (!index) {
      index = new Map();
      for (const record of this.records) for (const each of INDEXES[kind](record)) if (each) addTo(index, each, record);
      this.indexes.set(kind, index);
    }
    return index.get(name) ?? [];
  }

  /** The record that a link lands on: a heading of its own, or an ADR's file. */
  at({ file, anchor }: Target): Decision | undefined {
    const [first] = this.by("file", file);
    return first?.kind === "adr" ? first : this.by("place", `${file}#${anchor?.toLowerCase()}`)[0];
  }

  /** The ADRs whose file or folder has the last name in a path, with or without its extension. */
  byFileName(path: string): readonly Decision[] {
    return this.by("stem", stemOf(markupOf(path) ? path : `${path.replace(/\/$/, "")}.md`).toLowerCase());
  }

  /** The records that go by a name, in the first of these senses that fits: id, own id, file, anchor, title, number. */
  named(name: string): readonly Decision[] {
    const marks = titleMarks(name);
    const number = /^(?:decision|adr)?(\d[\d.]*)$/.exec(looseId(name))?.[1];
    const senses = [
      () => this.by("id", name),
      () => this.by("ownId", name),
      () => this.by("looseId", looseId(name)),
      () => this.byFileName(name.replace(/^adr[- ](?=\d{4}-)/i, "")),
      () => this.by("anchor", name),
      () => this.by("title", titleKey(name)),
      () => (marks.id === null ? [] : this.by("title", fold(marks.words))),
      () => (number === undefined ? [] : this.by("number", number)),
      () => (marks.id === null || marks.id === name ? [] : this.named(marks.id)),
    ];
    for (const sense of senses) {
      const found = sense();
      if (found.length > 0) return found;
    }
    return [];
  }
}
