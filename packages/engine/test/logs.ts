import { CONFIG, file, LOG, record } from "@decisions/tooling/testing";

export const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

/** A config and one log file. */
export const logWith = (records, settings = {}) => ({
  [CONFIG]: { catalog: false, ...settings },
  [LOG]: file(...records),
});

export const ban = (key, word, glob = "src/**", fields = {}) =>
  record(key, { rule: `No ${word}.`, forbids: [`\`${word}\` in \`${glob}\``], ...fields });

export const idsOf = ({ results }) => results.map(({ id }) => id);
