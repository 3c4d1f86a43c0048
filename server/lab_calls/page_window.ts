import { type RawBuilder, sql } from "kysely";

const DEFAULT_PAGE_SIZE = 25;

/** The page that is asked for, or the last where there are fewer, and its `limit` clause. */
export function pageWindow(
  total: number,
  { page: wanted = 1, pageSize = DEFAULT_PAGE_SIZE }: { page?: number; pageSize?: number },
): { page: number; limit: RawBuilder<unknown> } {
  const page = Math.max(1, Math.min(wanted, Math.ceil(total / pageSize)));
  return { page, limit: sql`limit ${pageSize} offset ${(page - 1) * pageSize}` };
}
