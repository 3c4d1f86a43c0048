export type FamiliesTables = Record<never, never>;
