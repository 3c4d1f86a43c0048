/** `48,211`, or with a noun `1 read` and `48,211 reads`. */
export function formatCount(count: number, noun?: string): string {
  const digits = count.toLocaleString("en-US");
  return noun ? `${digits} ${noun}${count === 1 ? "" : "s"}` : digits;
}
