import type { browsersApi } from "../../contract/api/browsers.ts";
import { findCarriers } from "../lab_calls/find_carriers.ts";
import { findVariants } from "../lab_calls/find_variants.ts";
import type { Handlers } from "../web/handlers.ts";
import { findExams } from "./find_exams.ts";

export const browsersHandlers: Handlers<typeof browsersApi> = {
  "POST /br_exams": ({ services, actor, input }) => findExams(services, actor, input),
  "POST /varsall": ({ services, actor, input }) => findVariants(services, actor, input),
  "POST /var_carriers": ({ services, actor, input }) => findCarriers(services, actor, input),
};
