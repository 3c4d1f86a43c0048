export type TiersTables = Record<never, never>;
