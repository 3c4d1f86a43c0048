/** `A, B, C and 12 more`. */
export function firstFew(names: string[], count: number): string {
  return names.slice(0, count).join(", ") + (names.length > count ? ` and ${names.length - count} more` : "");
}
