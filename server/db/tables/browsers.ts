export type BrowsersTables = Record<never, never>;
