import type { ExamSearch, LabVariantSearch } from "../../contract/api/browsers.ts";
import {
  BROWSER_PAGE_SIZES,
  CLASS_GROUP_KEYS,
  EXAM_SORTS,
  GENE_MODE_KEYS,
  LAB_VARIANT_SORTS,
  STATUS_GROUPS,
} from "../../contract/browsers.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";

/** Reads a parameter of the address. The names differ from the project list's, which shares the page. */
type Get = (name: string) => string | undefined;

export interface Paging {
  page: number;
  pageSize: number;
}

/** The samples that an address asks for. The server and the browser read it alike. */
export function examQuery(get: Get, pageSize: number): ExamSearch & Paging {
  const status = Object.entries(STATUS_GROUPS).find(([key]) => key === get("status"))?.[1];
  return {
    name: get("name"),
    workflowId: number(get("workflow")),
    status: status && [...status],
    from: get("from"),
    to: get("to"),
    diagnosis: get("diagnosis"),
    gene: get("gene"),
    geneMode: GENE_MODE_KEYS.find((key) => key === get("mode")),
    ...order(get, EXAM_SORTS),
    ...paging(get, pageSize),
  };
}

export function variantQuery(get: Get, pageSize: number): LabVariantSearch & Paging {
  return {
    searchText: get("find")?.trim() || undefined,
    analysisType: variantAnalysis(get("type")),
    classGroup: CLASS_GROUP_KEYS.find((key) => key === get("class")),
    ...order(get, LAB_VARIANT_SORTS),
    ...paging(get, pageSize),
  };
}

function variantAnalysis(name: string | undefined): LabVariantSearch["analysisType"] {
  return name === "germline" || name === "somatic" ? ANALYSIS_TYPE[name] : undefined;
}

function order<Key extends string>(
  get: Get,
  keys: readonly Key[],
): { sortBy?: Key; sortOrder?: "ascending" | "descending" } {
  const sortBy = keys.find((key) => key === get("order")?.replace(/^-/, ""));
  return { sortBy, sortOrder: sortBy && (get("order")!.startsWith("-") ? "descending" : "ascending") };
}

function paging(get: Get, pageSize: number): Paging {
  return {
    page: number(get("at")) ?? 1,
    pageSize: BROWSER_PAGE_SIZES.find((size) => String(size) === get("rows")) ?? pageSize,
  };
}

function number(text: string | undefined): number | undefined {
  return /^[1-9]\d{0,8}$/.test(text ?? "") ? Number(text) : undefined;
}
