import { type Language, list } from "./language.ts";

export const vietnamese: Language = {
  name: "Vietnamese",
  statuses: {
    active: list`chấp nhận, đã chấp nhận, đã chốt`,
    proposed: list`đề xuất`,
    rejected: list`từ chối`,
    retired: list`lỗi thời`,
    superseded: list`bị thay thế`,
  },
  relations: {
    supersedes: list`thay thế`,
    supersededBy: list`bị thay thế bởi, thay thế bởi`,
  },
  labels: {
    status: list`trạng thái`,
    date: list`ngày`,
    decision: list`quyết định`,
    reason: list`bối cảnh, lý do`,
    part: list`hệ quả`,
  },
  smallWords: {
    partly: list`một phần`,
    not: list`không`,
    notYet: list`chưa`,
  },
  headings: {},
  aboutLog: list`quyết định`,
  idPrefixes: [],
  months: [],
};
