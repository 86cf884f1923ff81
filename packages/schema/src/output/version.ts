export const SCHEMA_VERSION = 1;

export interface Versioned {
  schemaVersion: 1;
}
