import { sql } from "kysely";
import { patientName } from "../../contract/patients.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import type { PatientRow } from "../patients/find_patient.ts";
import { fold } from "../patients/search_keys.ts";

type Maybe<T> = T | null | undefined;

interface Wanted {
  ids?: Maybe<number>[];
  birthNumbers?: Maybe<string>[];
  surnames?: Maybe<string>[];
  birthDates?: Maybe<string>[];
}

/** A birth number is the same with or without its slash. */
export function birthNumberKey(pid: string): string {
  return pid.replace(/[ /-]/g, "").replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

/** The workspace's cards that have any of these values. */
export function findCards(
  db: Db,
  actor: Actor,
  { ids, birthNumbers, surnames, birthDates }: Wanted,
): Promise<PatientRow[]> {
  const given = <T>(values: Maybe<T>[] = []): T[] =>
    values.filter((value) => value !== null && value !== undefined);
  return db.selectFrom("patients").selectAll().where("workspaceId", "=", actor.workspaceId).where(
    sql<boolean>`(
    id in (select unnest(${given(ids)}::integer[]))
    or lower(translate(pid, ' /-', '') collate "C") in (select unnest(${
      given(birthNumbers).map(birthNumberKey)
    }::text[]))
    or birth_date::text in (select unnest(${given(birthDates)}::text[]))
    or surname_key in (select unnest(${given(surnames).map(fold)}::text[])))`,
  ).orderBy("id").execute();
}

export function byBirthNumber(cards: PatientRow[]): (pid: Maybe<string>) => PatientRow[] {
  const groups = Map.groupBy(cards, ({ pid }) => pid && birthNumberKey(pid));
  return (pid) => pid ? groups.get(birthNumberKey(pid)) ?? [] : [];
}

export function cardName(card: Pick<PatientRow, "id" | "surname" | "name">): string {
  return `patient ${card.id} (${patientName(card)})`;
}

export function severalCards(cards: PatientRow[]): string {
  const ids = cards.slice(0, 5).map(({ id }) => id).join(", ");
  return `Several patients fit this row (${ids}). Correct their cards so that the Birth No. tells them apart.`;
}
