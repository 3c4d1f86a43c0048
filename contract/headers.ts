/** A page sends the workspace that it was rendered for, so that a stale tab cannot act in another. */
export const WORKSPACE_HEADER = "X-Workspace";

export const XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
