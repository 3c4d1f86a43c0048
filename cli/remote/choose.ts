const MAX_LISTED = 30;

export type Identify<T> = (item: T) => [id: number, name: string];

/**
 * The one item with this name or id, if there is one. A number may be one sample's name and another's id, and a
 * guess would hand out the wrong patient's data, so `id:3` and `name:3` say which is meant.
 */
export function match<T>(kind: string, wanted: string, items: T[], identify: Identify<T>): T | undefined {
  const text = wanted.trim().normalize("NFC");
  const found = items.filter((item) => {
    const [id, name] = identify(item);
    return [`${id}`, `id:${id}`, name.normalize("NFC"), `name:${name.normalize("NFC")}`].includes(text);
  });
  if (found.length <= 1) return found[0];
  throw new Error(
    `"${wanted}" fits more than one ${kind}. Name one of these as id:NUMBER.${listChoices(found, identify)}`,
  );
}

/** As `match`, and refuses an unknown name with the choices. */
export function choose<T>(kind: string, wanted: string, items: T[], identify: Identify<T>): T {
  const found = match(kind, wanted, items, identify);
  if (found) return found;
  const choices = items.length > 0 ? `Choose from:${listChoices(items, identify)}` : "There are none yet.";
  throw new Error(`There is no ${kind} "${wanted}". ${choices}`);
}

export function listChoices<T>(items: T[], identify: Identify<T>): string {
  const lines = items.slice(0, MAX_LISTED).map(identify).map(([id, name]) => `${name} (id:${id})`);
  if (items.length > MAX_LISTED) lines.push(`and ${items.length - MAX_LISTED} more`);
  return lines.map((line) => `\n  ${line}`).join("");
}
