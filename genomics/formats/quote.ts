const MAX_CHARS = 40;

/** A value from a user's file, made short and printable for a message. */
export function quote(value: string): string {
  return JSON.stringify(value.length > MAX_CHARS ? `${value.slice(0, MAX_CHARS)}...` : value);
}
