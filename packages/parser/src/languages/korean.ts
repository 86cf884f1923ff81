import { type Language, list } from "./language.ts";

export const korean: Language = {
  name: "Korean",
  statuses: {
    active: list`승인됨, 승인, 채택, 수락, 확정, 유효, 완료`,
    proposed: list`제안됨, 제안, 초안, 검토중, 보류`,
    rejected: list`거부됨, 거부, 기각`,
    retired: list`폐기됨, 폐기`,
    superseded: list`대체됨`,
  },
  relations: {
    supersedes: list`… 을 대체, … 를 대체`,
    supersededBy: list`… 로 대체, … 으로 대체, … 에 의해 대체`,
  },
  labels: {
    status: list`상태`,
    date: list`날짜, 일자, 결정일`,
    decision: list`결정, 결정 사항`,
    proposal: list`결론`,
    reason: list`배경, 맥락, 이유, 근거`,
    alternatives: list`대안, 선택지`,
    part: list`결과, 영향`,
    id: list`번호`,
    title: list`제목`,
  },
  smallWords: {
    partly: list`일부`,
    nothing: list`없음`,
    not: list`않`,
    notYet: list`미`,
    ending: list`됨, 함, 한다, 합니다, 되었다`,
    verdict: list`변경, 채택, 해결`,
    picked: list`채택, 선택`,
    endsAside: list`목적, 목표, 사유, 기존, 이전, 문제, 장점, 단점`,
  },
  headings: {
    index: list`목차`,
    wrapper: list`결정 기록`,
  },
  upkeep: {
    tags: list`태그`,
    edited: list`최종 수정, 최종 업데이트`,
  },
  aboutLog: list`결정`,
  idPrefixes: [],
  months: [],
};
