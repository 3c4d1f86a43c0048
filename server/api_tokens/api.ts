import type { apiTokensApi } from "../../contract/api/api_tokens.ts";
import type { Handlers } from "../web/handlers.ts";
import { createApiToken, listApiTokens, revokeApiToken } from "./api_tokens.ts";

export const apiTokenHandlers: Handlers<typeof apiTokensApi> = {
  "GET /api_tokens": async ({ db, session }) => ({ tokens: await listApiTokens(db, session) }),
  "POST /api_tokens": ({ db, session, actor, input }) => createApiToken(db, session, actor, input),
  async "DELETE /api_tokens"({ db, session, input }) {
    await revokeApiToken(db, session, input.tokenId);
    return { message: "The token has been revoked." };
  },
};
