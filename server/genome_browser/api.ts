import type { genomeBrowserApi } from "../../contract/api/genome_browser.ts";
import type { Handlers } from "../web/handlers.ts";
import { listTracks, locateGene } from "./list_tracks.ts";
import { trackResponse } from "./track_response.ts";

export const genomeBrowserHandlers: Handlers<typeof genomeBrowserApi> = {
  "GET /get_igv_id": ({ services, actor, input }) => listTracks(services, actor, input.sampleId),
  "GET /igv_gene": async ({ services, actor, input }) => ({
    places: await locateGene(services, actor, input),
  }),
  "GET /get_bam/{id_subject}/{file}": trackResponse,
  "GET /get_bai/{id_subject}/{file}": trackResponse,
  "GET /get_metadata_file/{id_subject}/{file}": trackResponse,
};
