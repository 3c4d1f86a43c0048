export type CnvTables = Record<never, never>;
