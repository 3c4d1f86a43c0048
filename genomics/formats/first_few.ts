/** `A, B, C and 12 more`. */
export function firstFew(names: (string | number)[], count: number): string {
  const more = names.length > count ? ` and ${names.length - count} more` : "";
  return names.slice(0, count).join(", ") + more;
}
