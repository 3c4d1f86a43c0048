import { z } from "zod";
import { ROLE } from "../roles.ts";
import { Done, type Endpoints, Nothing, text } from "./endpoint.ts";

export const WorkspaceSettings = z.object({
  labName: z.string().nullable().describe("Printed on reports; without it, the workspace's name is"),
  labAddress: z.string().nullable(),
  logo: z.string().nullable().describe("A PNG or JPEG image as a base64 data URL"),
  requireTwoReviewers: z.boolean().describe("A sign-out needs classes A and B from two different people"),
});
export type WorkspaceSettings = z.infer<typeof WorkspaceSettings>;

export const SettingsChange = z.object({
  labName: text(120).nullish(),
  labAddress: text(300).refine((address) => address.split("\n").length <= 6, "expected at most 6 lines")
    .nullish(),
  logo: z.string().nullish().describe("A PNG or JPEG image as a base64 data URL; null removes it"),
  requireTwoReviewers: z.boolean().optional(),
});
export type SettingsChange = z.output<typeof SettingsChange>;

export const workspaceSettingsApi = {
  "GET /workspace_settings": {
    summary: "The workspace's letterhead and sign-out rule",
    access: ROLE.owner,
    input: Nothing,
    output: z.object({ settings: WorkspaceSettings }),
  },
  "PUT /workspace_settings": {
    summary: "Change the workspace's settings. Fields that are left out stay as they are",
    access: ROLE.owner,
    input: SettingsChange,
    output: z.object({ ...Done.shape, settings: WorkspaceSettings }),
  },
} satisfies Endpoints;
