import { useEffect, useRef } from "react";
import type { Project } from "../../contract/api/projects.ts";
import { refreshQueries } from "../shared/use_query.ts";

/** A project's CNV analysis often ends while its first sample is already under review. */
export function useCnvRefresh({ cnvStatus }: Project): void {
  const seen = useRef(cnvStatus);
  useEffect(() => {
    if (seen.current !== cnvStatus) refreshQueries();
    seen.current = cnvStatus;
  }, [cnvStatus]);
}
