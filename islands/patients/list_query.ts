import type { PatientSearch } from "../../contract/api/patients.ts";
import { PATIENT_PAGE_SIZES, PATIENT_SORTS } from "../../contract/patients.ts";

/** The page of patients that an address asks for. The server and the browser read it alike. */
export function listQuery(
  get: (name: string) => string | undefined,
): Required<Omit<PatientSearch, "search">> {
  const sort = PATIENT_SORTS.find((key) => key === get("sort")?.replace(/^-/, ""));
  return {
    sort: sort ?? "id",
    descending: !sort || get("sort")!.startsWith("-"),
    page: /^[1-9]\d{0,8}$/.test(get("page") ?? "") ? Number(get("page")) : 1,
    pageSize: PATIENT_PAGE_SIZES.find((size) => String(size) === get("size")) ?? 10,
  };
}
