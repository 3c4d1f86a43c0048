export type PolyTTables = Record<never, never>;
