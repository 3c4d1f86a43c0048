export type BiomarkersTables = Record<never, never>;
