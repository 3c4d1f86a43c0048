import { redirectTo } from "../../server/web/page.tsx";

export const handler = redirectTo("/guide/user-guide");
