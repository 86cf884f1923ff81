import { type Language, list } from "./language.ts";

export const turkish: Language = {
  name: "Turkish",
  statuses: {
    active: list`kabul edildi, kabul, onaylandı`,
    proposed: list`önerildi, taslak`,
    rejected: list`reddedildi, kabul edilmedi`,
    retired: list`kullanımdan kaldırıldı`,
    superseded: list`yerine yenisi geçti`,
  },
  relations: {},
  labels: {
    status: list`durum`,
    date: list`tarih`,
    decision: list`karar`,
    reason: list`bağlam, gerekçe`,
    alternatives: list`alternatifler`,
    part: list`sonuçlar`,
  },
  smallWords: {
    partly: list`kısmen`,
    verdict: list`seçim, çözüm`,
    endsAside: list`önce, sorun, sebep, neden, tarihi`,
  },
  headings: {
    wrapper: list`kararlar`,
  },
  aboutLog: list`karar, kararlar`,
  idPrefixes: [],
  months: [],
};
