/** What a user has changed in a form: each field's value when they began on it, and its value now. */
export type Edits<T> = { [K in keyof T]?: { from: T[K]; to: T[K] } };

export type EditsState<T> = [Edits<T>, (update: (edits: Edits<T>) => Edits<T>) => void];

/** Unsaved edits laid over the latest saved record, so that a colleague's save and the user's own both survive. */
export interface Draft<T> {
  saved: T;
  values: T;
  /** What a save sends. */
  changes: Partial<T>;
  dirty: boolean;
  /** The fields that a colleague has changed too, to something else. */
  conflicts: (keyof T)[];
  /** An empty text is stored as null. */
  set(values: Partial<T>): void;
  keepMine(field: keyof T): void;
  takeTheirs(field: keyof T): void;
  /** After a save of `sent`. What was typed meanwhile stays. */
  settle(sent: Partial<T>): void;
  discard(): void;
}

export function draftOf<T extends object>(saved: T, [edits, update]: EditsState<T>): Draft<T> {
  const edited = keysOf(edits);
  const changed = edited.filter((field) => !same(edits[field]!.to, saved[field]));
  const newValues = (fields: (keyof T)[]): Partial<T> =>
    Object.fromEntries(fields.map((field) => [field, edits[field]!.to])) as Partial<T>;
  const revise = (
    fields: (keyof T)[],
    edit: (field: keyof T, now: Edits<T>[keyof T]) => Edits<T>[keyof T],
  ): void =>
    update((all) => {
      const next = { ...all };
      for (const field of fields) next[field] = edit(field, all[field]);
      for (const field of fields) if (!next[field]) delete next[field];
      return next;
    });

  return {
    saved,
    values: { ...saved, ...newValues(edited) },
    changes: newValues(changed),
    dirty: changed.length > 0,
    conflicts: changed.filter((field) => !same(edits[field]!.from, saved[field])),
    set: (values) =>
      revise(keysOf(values), (field, now) => {
        const to = (values[field] === "" ? null : values[field]) as T[keyof T];
        if (JSON.stringify(to) === JSON.stringify(saved[field])) return undefined;
        return { from: now ? now.from : saved[field], to };
      }),
    keepMine: (field) => revise([field], (_, now) => now && { from: saved[field], to: now.to }),
    takeTheirs: (field) => revise([field], () => undefined),
    settle: (sent) =>
      revise(
        keysOf(sent),
        (field, now) =>
          now && !same(now.to, sent[field]) ? { from: sent[field] as T[keyof T], to: now.to } : undefined,
      ),
    discard: () => update(() => ({})),
  };
}

export function hasEdits<T>(edits: Edits<T>): boolean {
  return Object.keys(edits).length > 0;
}

function keysOf<T>(record: Partial<Record<keyof T, unknown>>): (keyof T)[] {
  return Object.keys(record) as (keyof T)[];
}

/** As the server sees them: it trims text. */
function same(a: unknown, b: unknown): boolean {
  const [first, second] = [a, b].map((value) => typeof value === "string" ? value.trim() || null : value);
  return JSON.stringify(first) === JSON.stringify(second);
}
