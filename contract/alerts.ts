export const ALERT_KINDS = ["became_pathogenic", "no_longer_pathogenic", "contradicts_lab"] as const;
export type AlertKind = typeof ALERT_KINDS[number];

export const MAX_ALERT_NOTE = 1000;
