import { readGuideImage } from "../../../server/documents/documents.ts";
import { pageHandler } from "../../../server/web/page.tsx";

export const handler = pageHandler({
  access: "public",
  GET: ({ http }) => readGuideImage(http.req.param("name")!),
});
