import { type Language, list } from "./language.ts";

export const japanese: Language = {
  name: "Japanese",
  statuses: {
    active: list`承認済み, 承認, 採用, 採択, 受理, 確定, 決定`,
    proposed: list`提案中, 提案, 検討中, 承認待ち, 下書き, ドラフト, 暫定, 保留, 未定`,
    rejected: list`却下, 否決, 棄却`,
    retired: list`非推奨, 廃止`,
    superseded: list`置き換え済み, 置き換え, 置換`,
  },
  relations: {
    supersedes: list`… を置き換え, … を置換`,
    supersededBy: list`… により置き換え, … によって置き換え, … に置き換え, … で置き換え,
      … により置換, … に置換`,
    amends: list`… を修正`,
    amendedBy: list`… により修正`,
  },
  labels: {
    status: list`ステータス, 状態`,
    date: list`日付, 決定日, 決定日時`,
    decision: list`決定, 決定事項, 決定内容`,
    proposal: list`結論`,
    reason: list`コンテキスト, 背景`,
    alternatives: list`代替案, 検討した選択肢, 選択肢`,
    history: list`変更履歴`,
    part: list`結果, 影響`,
    id: list`番号`,
    title: list`タイトル`,
  },
  smallWords: {
    self: list`この決定は`,
    partly: list`一部`,
    limit: list`のみ`,
    nothing: list`なし`,
    not: list`ない, ません`,
    ending: list`済み, 済, る, ます, する, します, された, されました, られた, られました`,
    verdict: list`採用, 方針, 変更後, 対応`,
    endsAside: list`変更前, 現状, 課題, 問題, 理由, メリット, デメリット`,
  },
  headings: {
    index: list`目次`,
    template: list`テンプレート`,
    aside: list`概要`,
    wrapper: list`決定一覧`,
  },
  upkeep: {
    tags: list`タグ, キーワード`,
    edited: list`最終更新, 更新日`,
  },
  aboutLog: list`決定, 記録`,
  idPrefixes: [],
  months: [],
};
