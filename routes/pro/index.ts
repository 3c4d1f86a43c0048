import { ROLE } from "../../contract/roles.ts";
import { pageHandler } from "../../server/web/page.tsx";
import { openApplications } from "../_projects/projects_page.tsx";

export const handler = pageHandler({
  access: ROLE.guest,
  async GET(request) {
    const [first = "gens"] = await openApplications(request);
    return request.http.redirect(`/pro/${first}${new URL(request.http.req.url).search}`);
  },
});
