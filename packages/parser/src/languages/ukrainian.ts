import { type Language, list } from "./language.ts";

export const ukrainian: Language = {
  name: "Ukrainian",
  statuses: {
    active: list`прийнято, затверджено`,
    proposed: list`запропоновано, чернетка`,
    rejected: list`відхилено`,
    retired: list`застаріло`,
    superseded: list`замінено`,
  },
  relations: {
    supersedes: list`замінює`,
    supersededBy: list`замінено на`,
  },
  labels: {
    status: list`статус`,
    date: list`дата`,
    decision: list`рішення, прийняте рішення, ухвалене рішення`,
    reason: list`контекст`,
    part: list`наслідки`,
  },
  smallWords: {
    partly: list`частково`,
    limit: list`лише, тільки`,
  },
  headings: {},
  aboutLog: list`рішення`,
  idPrefixes: [],
  months: [],
};
