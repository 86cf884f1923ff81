import { type Language, list } from "./language.ts";

export const polish: Language = {
  name: "Polish",
  statuses: {
    active: list`zaakceptowana, zaakceptowany, zaakceptowano, przyjęta, przyjęty`,
    proposed: list`proponowana, proponowany`,
    rejected: list`odrzucona, odrzucony`,
    retired: list`wycofana, wycofany, przestarzała`,
    superseded: list`zastąpiona, zastąpiony`,
  },
  relations: {
    supersedes: list`zastępuje`,
    supersededBy: list`zastąpiona przez, zastąpiony przez`,
    amends: list`zmienia`,
    amendedBy: list`zmieniona przez`,
  },
  labels: {
    status: list`status, stan`,
    date: list`data`,
    decision: list`decyzja, podjęta decyzja`,
    reason: list`kontekst`,
    alternatives: list`alternatywy`,
    option: list`opcja`,
    part: list`konsekwencje`,
  },
  smallWords: {
    withdrawn: list`wycofana, wycofany`,
    partly: list`częściowo`,
    limit: list`tylko`,
    because: list`ponieważ`,
    not: list`nie`,
  },
  headings: {
    wrapper: list`decyzje`,
  },
  upkeep: {
    tags: list`tagi, słowa kluczowe`,
    edited: list`ostatnia aktualizacja`,
  },
  aboutLog: list`decyzja, decyzje`,
  idPrefixes: [],
  months: [],
};
