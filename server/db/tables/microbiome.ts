export type MicrobiomeTables = Record<never, never>;
