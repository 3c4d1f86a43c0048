import { readGuide } from "../../../server/documents/documents.ts";
import { pageHandler } from "../../../server/web/page.tsx";

export const handler = pageHandler({
  access: "public",
  GET: ({ http }) => readGuide(`${http.req.param("chapter")}/${http.req.param("name")}`),
});

export { Guide as default } from "../_Guide.tsx";
