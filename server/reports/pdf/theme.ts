/** All lengths are millimetres; type sizes are points. */
export const PAGE = { width: 210, height: 297, left: 20, right: 190, top: 24, bottom: 274 } as const;
export const TEXT_WIDTH = PAGE.right - PAGE.left;

export const LINE_HEIGHT = 1.35;
const MM_PER_POINT = 25.4 / 72;

export const COLOUR = {
  ink: "#1b2430",
  muted: "#5b6675",
  rule: "#d5dae1",
  panel: "#f3f5f8",
  accent: "#1f4e79",
} as const;

/** Colour means something, and never stands without words. Each also reads when printed in grey. */
export const TONES = {
  neutral: { ink: COLOUR.accent, fill: "#eef3f9" },
  danger: { ink: "#a3202b", fill: "#fbf0f0" },
  warning: { ink: "#8a5200", fill: "#fdf5e6" },
  success: { ink: "#1d6b45", fill: "#eef7f1" },
} as const;
export type Tone = keyof typeof TONES;

export type FontName = "sans" | "bold" | "mono";

export interface TextStyle {
  font: FontName;
  size: number;
  colour: string;
}

export const TEXT = {
  title: { font: "bold", size: 18, colour: COLOUR.ink },
  heading: { font: "bold", size: 11, colour: COLOUR.accent },
  lead: { font: "bold", size: 12, colour: COLOUR.ink },
  body: { font: "sans", size: 9.5, colour: COLOUR.ink },
  cell: { font: "sans", size: 8.5, colour: COLOUR.ink },
  strong: { font: "bold", size: 8.5, colour: COLOUR.ink },
  code: { font: "mono", size: 8, colour: COLOUR.ink },
  label: { font: "sans", size: 8.5, colour: COLOUR.muted },
  note: { font: "sans", size: 8, colour: COLOUR.muted },
} as const satisfies Record<string, TextStyle>;

export function lineHeight({ size }: TextStyle): number {
  return size * LINE_HEIGHT * MM_PER_POINT;
}
