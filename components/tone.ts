/** What a colour means. It never stands alone: there is always a word or an icon with it. */
export type Tone = "neutral" | "accent" | "danger" | "warning" | "success" | "info";
