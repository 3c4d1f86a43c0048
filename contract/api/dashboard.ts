import { z } from "zod";
import { ROLE } from "../roles.ts";
import { type Endpoints, Nothing } from "./endpoint.ts";

const Total = z.object({ total: z.number() });

export const Dashboard = z.object({
  globalProjects: Total.describe("Finished projects"),
  globalExaminations: Total.describe("Samples whose analysis has finished"),
  globalWorkflows: Total,
  examinationsMonth: z.array(z.object({ month: z.string().describe("YYYY-MM"), total: z.number() }))
    .describe(
      "Finished samples by the month of their upload, over the last twelve; empty when there are none",
    ),
  openCases: z.object({ awaitingQc: z.number(), inReview: z.number() }),
  statim: z.object({ total: z.number(), overdue: z.number() }).describe(
    "Statim samples that are not signed out",
  ),
  analyses: z.object({ notStarted: z.number(), running: z.number(), stopped: z.number() }),
  newPathogenic: z.number().nullable()
    .describe(
      "Calls in open cases that ClinVar rates (likely) pathogenic and the lab has not classed; absent for a guest",
    ),
});
export type Dashboard = z.infer<typeof Dashboard>;

export const dashboardApi = {
  "GET /dashboard": {
    summary: "The workspace's figures",
    access: ROLE.guest,
    input: Nothing,
    output: Dashboard,
  },
} satisfies Endpoints;
