import { OpenAPIHono, type RouteConfig } from "@hono/zod-openapi";
import { z } from "zod";
import { NOT_IN_TRIAL } from "../../contract/account_rules.ts";
import { API } from "../../contract/api/api.ts";
import { type Access, type Endpoint, ErrorBody, type FileOutput } from "../../contract/api/endpoint.ts";
import { roleName } from "../../contract/roles.ts";
import { plainName, wireName } from "../../contract/wire_names.ts";
import metadata from "../../package.json" with { type: "json" };
import { FORM_ROUTES } from "../files/form_routes.ts";
import { UPLOAD_ROUTES } from "../files/upload_routes.ts";

export function openApiDocument(): object {
  const app = new OpenAPIHono();
  app.openAPIRegistry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
  for (const [call, endpoint] of Object.entries<Endpoint>({ ...API, ...UPLOAD_ROUTES, ...FORM_ROUTES })) {
    app.openAPIRegistry.registerPath(describe(call, endpoint));
  }
  return app.getOpenAPI31Document({
    openapi: "3.1.0",
    info: { title: "Readout", version: metadata.version },
  });
}

function describe(
  call: string,
  { summary, access, input, output, fileOutput, multipart, notInTrial }: Endpoint,
): RouteConfig {
  const [method, path] = call.split(" ");
  const schema = wireSchema(input, "input");
  const parameters = Object.entries(schema.properties ?? {}).flatMap(([name, field]) => {
    const place = path.includes(`{${name}}`) ? "path" : method === "GET" ? "query" : undefined;
    return place
      ? [{ name, in: place, required: schema.required?.includes(name) ?? false, schema: field }]
      : [];
  });
  const hasBody = Object.keys(input.shape).some((name) =>
    !parameters.some((one) => plainName(one.name) === name)
  );
  return {
    method: method.toLowerCase(),
    path: `/ra${path}`,
    summary,
    description: whoMayCall(access) + (notInTrial ? ` ${NOT_IN_TRIAL}` : ""),
    "x-access": access,
    security: access === "public" ? [] : [{ token: [] }],
    parameters,
    requestBody: hasBody
      ? { content: { [multipart ? "multipart/form-data" : "application/json"]: { schema } } }
      : undefined,
    responses: {
      200: { description: "Success", content: { ...content(output), ...fileOutput && content(fileOutput) } },
      default: { description: "A refusal or a failure", content: content(ErrorBody) },
    },
  } as RouteConfig;
}

function whoMayCall(access: Access): string {
  if (access === "public") return "Needs no sign-in.";
  if (access === "admin") return "Needs the provider's administrator, and not through a personal token.";
  return access === "user"
    ? "Needs a sign-in."
    : `Needs the ${roleName(access)} role (level ${access}) or higher.`;
}

function content(output: z.ZodType | FileOutput): object {
  if (output instanceof z.ZodType) return { "application/json": { schema: wireSchema(output, "output") } };
  return { [output.contentType]: { schema: { type: "string", format: "binary" } } };
}

function wireSchema(schema: z.ZodType, io: "input" | "output"): z.core.JSONSchema.BaseSchema {
  const { $schema: _, ...plain } = z.toJSONSchema(schema, { io, unrepresentable: "any" });
  return JSON.parse(JSON.stringify(plain), (_key, node) => {
    if (node?.type !== "object" || !node.properties) return node;
    const properties = Object.entries(node.properties).map(([name, field]) => [wireName(name), field]);
    // Later releases may add fields, so no object is declared closed.
    const { additionalProperties: _closed, ...open } = node;
    return { ...open, properties: Object.fromEntries(properties), required: node.required?.map(wireName) };
  });
}
