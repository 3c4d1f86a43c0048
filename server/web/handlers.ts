import type { Context } from "hono";
import type { z } from "zod";
import type { Access, Endpoint, FileOutput } from "../../contract/api/endpoint.ts";
import type { Actor, Session } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import type { Services } from "../services.ts";

/** Who is calling, as far as the access rule guarantees it. */
export type Caller<A extends Access> = A extends "public" ? { session?: Session }
  : A extends "user" | "admin" ? { session: Session }
  : { session: Session; actor: Actor };

export type RequestScope<A extends Access> = Caller<A> & { services: Services; db: Db; http: Context };

type Answer<E extends Endpoint> =
  | (E["output"] extends z.ZodType ? z.output<E["output"]> : Response)
  | (E extends { fileOutput: FileOutput } ? Response : never);

/** One handler for each endpoint. By the time it runs, access is checked and the input is parsed. */
export type Handlers<Api extends Record<string, Endpoint>> = {
  [Call in keyof Api]: (
    request: RequestScope<Api[Call]["access"]> & { input: z.output<Api[Call]["input"]> },
  ) => Answer<Api[Call]> | Promise<Answer<Api[Call]>>;
};
