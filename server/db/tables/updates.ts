export type UpdatesTables = Record<never, never>;
