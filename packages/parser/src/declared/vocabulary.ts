// The words that logs use, in the languages that they are commonly kept in. To add a language, add words here.
import { fold } from "@decisions/markdown";
import type { Status } from "@decisions/schema";
import type { Relation } from "../relations.ts";

/** Each word is written as `fold` leaves it: in lower case, with no punctuation. */
function table<Name extends string>(rows: Record<Name, string>): Map<string, Name> {
  const entries = Object.entries<string>(rows) as [Name, string][];
  return new Map(entries.flatMap(([name, words]) => words.split(/,\s*/).map((word) => [word, name] as const)));
}

export const STATUS_WORDS: Map<string, Status> = table({
  active: `active, accepted, approved, adopted, decided, agreed, ratified, ruled, confirmed, final, locked, settled,
    resolved, implemented, complete, completed, done, shipped, applied, current, standing, in force, in effect,
    effective, enacted, binding, amended, akzeptiert, angenommen, beschlossen, entschieden, umgesetzt, gültig, aktiv,
    accepté, acceptée, approuvé, approuvée, adopté, adoptée, validé, validée, acté, actée, actif, en vigueur, aceptado,
    aceptada, aprobado, aprobada, vigente, activo, activa, decidido, decidida, implementado, implementada, aceito,
    aceita, aceite, aprovado, aprovada, ativo, ativa, accettato, accettata, approvato, approvata, attivo, attiva,
    geaccepteerd, aanvaard, przyjęta, zaakceptowana, kabul edildi, diterima, принято, принят, утверждено, действует,
    прийнято, 生效, 已生效, 有效, 已接受, 接受, 已采纳, 已採納, 采纳, 採納, 已批准, 已通过, 已确认, 已確認, 已决定, 已決定,
    已实施, 已实现, 完成, 已完成, 採用, 承認, 確定, 决定, 決定, 승인, 채택, 확정, 已采用, 已採用, 采用,
    已确定, 已確定, 已定, 已落地, 現行, 现行, 완료, 유효, endgültig, festgelegt, bestätigt, freigegeben, décidé, décidée, retenu,
    retenue, adoptado, adoptada, confirmado, confirmada, adotado, adotada, принята, утверждён, реализовано, активно,
    disetujui, kabul, onaylandı, đã chốt, chấp nhận, valid, verified, validated`,
  proposed: `proposed, proposal, draft, pending, open, tentative, provisional, under review, in review,
    under discussion, in discussion, under consideration, on hold, deferred, postponed, undecided, not decided, rfc,
    wip, vorgeschlagen, entwurf, offen, zurückgestellt, proposé, proposée, brouillon, en attente, propuesto, propuesta,
    borrador, pendiente, proposto, proposta, rascunho, pendente, bozza, voorgesteld, proponowana, предложено, черновик,
    暫定, 暂定, 提议, 提議, 提案, 草案, 草稿, 待定, 保留, 検討中, 제안, 보류, awaiting, planned, parked, tbd, unresolved,
    vorläufig, geplant, provisoire, provisorio, provisório, предложен, предложена, в планах, 待确认, 待確認, 待决, 未定, 검토중`,
  rejected: `rejected, declined, denied, refused, not accepted, not adopted, abgelehnt, verworfen, rejeté, rejetée,
    refusé, refusée, rechazado, rechazada, rejeitado, rejeitada, rifiutato, rifiutata, afgewezen, odrzucona, отклонено,
    已拒绝, 已拒絕, 拒绝, 否决, 否決, 却下, 거부, 기각`,
  retired: `retired, deprecated, obsolete, obsoleted, withdrawn, revoked, rescinded, reverted, reversed, abandoned,
    cancelled, canceled, dropped, expired, inactive, veraltet, zurückgezogen, aufgehoben, obsolète, déprécié,
    dépréciée, abandonné, abandonnée, obsoleto, obsoleta, retirado, retirada, deprecado, deprecada, revogado, revogada,
    deprecato, deprecata, verouderd, устарело, отменено, 已废弃, 已廢棄, 废弃, 廢棄, 已弃用, 已棄用, 作废, 廃止, 非推奨, 폐기`,
  superseded: `superseded, superceded, superseeded, replaced, overridden, overruled, overturned, abgelöst, ersetzt,
    überholt, remplacé, remplacée, reemplazado, reemplazada, sustituido, sustituida, superado, superada, substituído,
    substituída, sostituito, sostituita, vervangen, zastąpiona, заменено, 已取代, 已替代, 被取代, 被替代, 已被取代, 置換, заменён, заменена, 대체됨`,
});

export type { Relation };

export const RELATION_WORDS: Map<string, Relation> = table({
  supersedes: `supersedes, supercedes, superseeds, supersede, supercede, superseding, replaces, overrides, overrules,
    reverses, obsoletes, ersetzt, löst ab, remplace, reemplaza, reemplaza a, sustituye, sustituye a, substitui,
    sostituisce, vervangt, заменяет, 取代, 替代`,
  supersededBy: `superseded by, superceded by, superseeded by, supersededby, replaced by, overridden by, overruled by,
    overturned by, reversed by, obsoleted by, deprecated by, successor, ersetzt durch, abgelöst durch, abgelöst von,
    remplacé par, remplacée par, reemplazado por, reemplazada por, sustituido por, sustituida por, superado por,
    superada por, substituído por, substituída por, sostituito da, sostituita da, vervangen door`,
  amends: "amends, modifies, revises, narrows, ändert, amende, enmienda, emenda, 修订, 修訂",
  amendedBy: "amended by, amendedby, modified by, revised by, narrowed by, geändert durch, amendé par, enmendado por",
});

/** A quick test for text that may state a relation. */
export const MAY_CLAIM =
  /super[sc]e|replac|overr|overturn|revers|obsolet|amend|ersetz|abgelöst|remplac|reemplaz|sustitu|substitu|sostitu/i;

export const PARTLY =
  /\b(?:partial|partially|partly|in parts?|teilweise|partiellement|parcial|parcialmente|parzialmente|deels)\b|частично|部分|一部|일부/i;

export type Label =
  | "status"
  | "date"
  | "decision"
  | "choice"
  | "reason"
  | "part"
  | "links"
  | "decidedBy"
  | "reversibility"
  | "id"
  | "title";

/** The names of a record's fields, sub-headings and table columns. */
export const LABELS: Map<string, Label> = table({
  status: `status, state, decision status, current status, adr status, statut, état, estado, stato, durum, situação, trạng thái, stan, статус, 状态,
    狀態, ステータス, 状態, 상태`,
  date: `date, decided, decided on, date decided, decision date, decided at, created, date created, recorded, when,
    since, datum, fecha, data, tarih, tanggal, дата, 日期, 时间, 時間, 日付, 決定日, 날짜, 일자, 결정일, accepted on, approved on, date accepted, date added, logged, timestamp, ngày, 决策日期, 決策日期, 决定日期,
    决策时间, 決策時間, 决定时间, 记录时间, 确认日期, 決定日時, entschieden am, fecha de decisión, date de décision`,
  decision: `decision, decision outcome, the decision, decision made, decision taken, final decision, our decision,
    what we decided, what was decided, ruling, resolution, entscheidung, beschluss, décision, decisión, decisão,
    decisione, besluit, beslissing, decyzja, karar, keputusan, решение, рішення, 决定, 決定, 决策, 決策, 結論, 结论, 決定事項,
    決定内容, 결정, 결정 사항`,
  choice: "choice, chosen, chosen option, chose, selected, we chose, wahl, choix, elección, escolha, 选择, 選擇",
  reason: `context, context and problem statement, problem, problem statement, background, rationale, reason, reasons,
    reasoning, why, problem context, decision rationale, warum, alasan, gerekçe, justification, motivation, kontext, begründung, grund, contexte, raison, pourquoi, contexto, motivo,
    razón, razão, por qué, justificación, justificativa, contesto, motivazione, kontekst, контекст, причина,
    обоснование, 背景, 上下文, 理由, 原因, コンテキスト, 배경, 맥락, 이유, 근거`,
  part: `consequence, consequences, positive consequences, negative consequences, positive, negative, neutral,
    alternative, alternatives, alternatives considered, alternatives rejected, rejected alternatives, rejected,
    options, options considered, considered options, decision drivers, pros and cons of the options, pros, cons,
    trade off, trade offs, tradeoff, tradeoffs, impact, implications, implementation, implementation notes, evidence,
    outcome, result, risk, risks, confirmation, validation, verification, follow up, follow ups, note, notes, scope,
    what, how, question, findings, details, summary, source, sources, files, commit, revisit, tags, solution, fix,
    konsequenzen, folgen, alternativen, verworfene alternativen, conséquences, consecuencias, alternativas,
    consequências, conseguenze, gevolgen, последствия, альтернативы, 后果, 後果, 影响, 影響, 结果, 結果, 备选方案, 代替案,
    결과, 영향, 대안`,
  links: "links, more information, references, related, related decisions, related adrs, see also, metadata, relations",
  decidedBy: "decided by, deciders, decider, decision makers, decision maker, made by, entscheider, décideurs, 决策者",
  reversibility: "reversibility",
  id: "id, no, nr, n, num, number, adr, ref, decision id, nummer, numéro, número, 编号, 編號, 番号, 번호",
  title:
    "title, topic, subject, name, titel, thema, titre, sujet, título, tema, titolo, 标题, 標題, 主题, 主題, タイトル, 제목",
});

const pattern = (words: string): RegExp => new RegExp(`^(?:${words.replace(/\s*\n\s*/g, "")})$`, "u");

/** Folded headings that explain or index a log. */
export const GUIDE = pattern(`
  (?:(?:decisions?|adrs?|quick|topic) )?index(?: of .*)?|(?:table of )?contents|toc|
  (?:(?:new|decision|entry|adr|record|log) )*(?:template|format|schema)(?: (?:for|of|copy) .*)?|
  (?:\\p{L}+ ){1,2}(?:entry|decision|adr) (?:template|format)|
  (?:decision|adr) (?:(?:change|making|review) )?(?:process|lifecycle|statuses)|para qué (?:existe|sirve)|propósito|cómo usar.*|
  how to (?:use|add|read|write|record|update|maintain|log|contribute)\\b.*|how (?:this|the) (?:log|file|document) .*|
  (?:when|what) to (?:add|record|log|write)\\b.*|why (?:record|log|document|keep)\\b.*|why this (?:log|file|document).*|
  (?:adding|writing|recording) (?:a |an )?(?:new )?(?:decisions?|entry|entries|adrs?)|what (?:belongs|goes) (?:here|in .*)|
  about(?: this .*)?|purpose|guidance|guidelines|instructions|usage|(?:status )?legend|status (?:values|meanings|key|definitions)|
  inhalt|inhaltsverzeichnis|vorlage|sommaire|table des matières|modèle|índice|indice|plantilla|formato|sumário|
  содержание|шаблон|目录|目錄|目次|索引|模板|範本|格式|テンプレート|목차`);

/** Folded headings that open as a guide's do, and then speak of something other than the log: "Format of dates". */
export const TOPIC_OF_ITS_OWN =
  /^(?:(?:index|template|format|schema) (?:for|of)|(?:how|when|what) to \S+|why (?:record|log|document|keep)) (?!.*\b(?:decisions?|entry|entries|adrs?|records?|log|file|docs?|documents?|page|one|it|this|these|here|them|new|contents|topics)\b)/;

/** Folded headings that are no decision where the log's decisions are marked as such. */
export const ASIDE = pattern(`
  (?:.* )?summary(?: .*)?|overview|introduction|context|background|scope|conventions|rules|glossary|principles|
  (?:.* )?(?:open|outstanding|unresolved|resolved|remaining|pending) (?:questions?|issues|items|points|unknowns|clarifications)(?: .*)?|
  (?:open|pending|future|upcoming|deferred|planned) (?:decisions|adrs|work|considerations)(?: .*)?|still open.*|
  (?:\\p{L}+ )?open (?!source)(?:\\p{L}+ )?(?:decisions|choices)(?: .*)?|open (?:needs?|to be|not yet) .*|
  rejected (?:ideas|options|alternatives|(?:or|and) deferred)|governance|evidence|reglas|regras|règles|regeln|правила|
  decisions (?:pending|to make|to be made|still .*|not yet .*)|next steps|to ?dos?|backlog|parking lot|
  notes|references|sources|links|see also|related(?: .*)?|further reading|appendix(?: .*)?|conclusions?|
  change ?log|(?:revision|change|version|document) (?:history|log)|maintenance|
  zusammenfassung|offene (?:fragen|punkte|entscheidungen)|résumé|questions ouvertes|resumen|resumo|pendientes|
  referencias|referências|概述|总结|參考|参考|概要`);

/** Those of them that may as well be a subject that decisions are filed under. */
export const SUBJECT = pattern(
  "scope|conventions|rules|principles|governance|evidence|sources|maintenance|reglas|regras",
);

/** Folded headings that only say that decisions follow. */
export const WRAPPER = pattern(`
  (?:\\p{L}+ ){0,3}(?:decisions|adrs)(?: (?:log|table|register|list|made|taken))?|
  (?:architecture |architectural )?decision (?:log|records?|register|table|history|entries)|log|entries|records|
  research(?: (?:findings|questions|topics|items|tasks|areas))?|
  active|accepted|approved|confirmed|decided|locked|settled|current|superseded|deprecated|archived?|
  entradas|einträge|entscheidungen|décisions|decisiones|decisões|decisioni|решения|决策记录|決策紀錄|决策列表|決定一覧|결정 기록`);

/** Folded headings that name a stretch of time. */
export const PERIOD =
  /^(?:phases?|milestone|sprint|week|session|iteration|round|stage|wave|fase|etapa|release|q[1-4]|v|m)(?: ?\d| [a-z]\b)/;

/** Folded sub-headings that number a part of one decision. */
export const NUMBERED_PART =
  /^(?:option|alternative|approach|variant|candidate|step|amendment|addendum|update|revision|correction|opción|opção)\b/;

/** Prefixes that make a number an id even with no punctuation after it. */
export const ID_PREFIX =
  /^(?:m?adr|ad|d|dd|de|dec|dl|dr|r|rd|td|decision|entry|решение|entscheidung|décision|decisión|decisão)$/i;

export const MONTHS: Map<string, string> = table({
  "01": "jan, january, januar, janvier, enero, janeiro, gennaio",
  "02": "feb, february, februar, février, febrero, fevereiro, febbraio",
  "03": "mar, march, märz, mars, marzo, março",
  "04": "apr, april, avril, abril, aprile",
  "05": "may, mai, mayo, maio, maggio",
  "06": "jun, june, juni, juin, junio, junho, giugno",
  "07": "jul, july, juli, juillet, julio, julho, luglio",
  "08": "aug, august, août, agosto",
  "09": "sep, sept, september, septembre, septiembre, setembro, settembre",
  "10": "oct, october, oktober, octobre, octubre, outubro, ottobre",
  "11": "nov, november, novembre, noviembre, novembro",
  "12": "dec, december, dezember, décembre, diciembre, dezembro, dicembre",
});

/** The longest phrase of a table that a text opens with, and the text after it. */
export function leadingPhrase<Name>(text: string, words: Map<string, Name>): { name: Name; rest: string } | undefined {
  let found: { name: Name; rest: string } | undefined;
  let count = 0;
  for (const word of text.slice(0, 80).matchAll(/[\p{L}\p{M}\p{N}]+/gu)) {
    const end = word.index + word[0].length;
    const name = words.get(fold(text.slice(0, end)));
    if (name !== undefined) found = { name, rest: text.slice(end) };
    if (++count === 3) break;
  }
  return found;
}
