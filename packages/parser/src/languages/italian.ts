import { type Language, list } from "./language.ts";

export const italian: Language = {
  name: "Italian",
  statuses: {
    active: list`accettato, accettata, approvato, approvata, attivo, attiva`,
    proposed: list`proposto, bozza`,
    rejected: list`rifiutato, rifiutata`,
    retired: list`deprecato, deprecata`,
    superseded: list`sostituito, sostituita`,
  },
  relations: {
    supersedes: list`sostituisce`,
    supersededBy: list`sostituito da, sostituita da`,
    amends: list`modifica`,
    amendedBy: list`modificato da, modificata da`,
  },
  labels: {
    status: list`stato`,
    date: list`data`,
    decision: list`decisione, decisione presa`,
    reason: list`contesto, motivazione`,
    alternatives: list`alternative considerate, opzioni considerate`,
    option: list`opzione`,
    part: list`conseguenze`,
    title: list`titolo`,
  },
  smallWords: {
    self: list`questa decisione`,
    article: list`il`,
    partly: list`parzialmente, in parte`,
    limit: list`soltanto, tranne`,
    because: list`perché, poiché`,
    nothing: list`nessuno, nessuna`,
    notYet: list`non ancora`,
    noLonger: list`non più`,
    verdict: list`scelta, soluzione`,
    endsAside: list`prima, problema, motivo, scartata, scartate, vantaggi, svantaggi`,
  },
  headings: {
    index: list`indice`,
    wrapper: list`decisioni`,
  },
  upkeep: {
    tags: list`parole chiave`,
    edited: list`ultimo aggiornamento, ultima modifica`,
  },
  aboutLog: list`decisione, decisioni`,
  idPrefixes: list`decisione`,
  months: list`gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre,
    dicembre`,
};
