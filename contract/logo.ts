/** What a laboratory's logo may be. */
export const LOGO = { types: ["image/png", "image/jpeg"], maxBytes: 500_000, maxSide: 3000 } as const;
