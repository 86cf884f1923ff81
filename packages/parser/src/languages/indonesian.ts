import { type Language, list } from "./language.ts";

export const indonesian: Language = {
  name: "Indonesian",
  statuses: {
    active: list`diterima, disetujui`,
    proposed: list`diusulkan`,
    rejected: list`ditolak`,
    retired: list`usang`,
    superseded: list`digantikan`,
  },
  relations: {
    supersedes: list`menggantikan`,
    supersededBy: list`digantikan oleh`,
  },
  labels: {
    status: list`status`,
    date: list`tanggal`,
    decision: list`keputusan`,
    reason: list`konteks, alasan`,
    part: list`konsekuensi`,
  },
  smallWords: {
    partly: list`sebagian`,
    limit: list`hanya`,
    because: list`karena`,
    not: list`tidak`,
    notYet: list`belum`,
  },
  headings: {},
  aboutLog: list`keputusan`,
  idPrefixes: [],
  months: [],
};
