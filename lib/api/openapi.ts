import { z } from "zod";
import { ROLE_CODES } from "@/lib/domain/access/roles";
import { SIGN_IN_COOKIE } from "@/lib/server/sign-in/token";
import type { Call } from "./define-call";
import { errorReplySchema } from "./error-reply";
import { snakeCase } from "./fields";
import { fullPath } from "./paths";
import { groupByEndpoint } from "./router";

type Schema = z.core.JSONSchema.BaseSchema;
type Components = Record<string, Schema>;

const asJson = (schema: object): object => ({ content: { "application/json": { schema } } });
const refTo = (name: string): Schema => ({ $ref: `#/components/schemas/${name}` });

/** The OpenAPI 3.1 document for a table of calls. */
export function describeApi(calls: readonly Call[], version: string): object {
  const schemas: Components = {};
  addSchema(schemas, "Error", errorReplySchema, "output");

  const paths: Record<string, Record<string, object>> = {};
  for (const group of groupByEndpoint(calls).values()) {
    const [{ path, method }] = group as [Call];
    (paths[fullPath(path)] ??= {})[method.toLowerCase()] = describeOperation(group, schemas);
  }

  return {
    openapi: "3.1.0",
    info: { title: "Wordgrove", version },
    paths,
    components: {
      schemas,
      securitySchemes: {
        token: { type: "apiKey", in: "header", name: "x-access-token" },
        cookie: { type: "apiKey", in: "cookie", name: SIGN_IN_COOKIE },
      },
    },
  };
}

/** OpenAPI has one operation for a path, so its functions become alternatives for the body. */
function describeOperation(group: Call[], schemas: Components): object {
  const [first] = group as [Call];
  const bodies = group.map((call) => {
    const params = addSchema(schemas, `${nameOf(call)}.params`, call.params, "input");
    if (!call.function) return params;
    const properties = { function: { const: call.function }, params };
    const required = call.isDefault ? [] : ["function"];
    return { title: call.function, type: "object", required, properties };
  });
  const replies = group.map((call) =>
    addSchema(schemas, `${nameOf(call)}.reply`, call.response, "output"),
  );
  const hasPublic = group.some((call) => call.access === "public");

  return {
    operationId: `${first.method.toLowerCase()}_${slug(first.path)}`,
    summary: group.length === 1 ? first.summary : group.map((call) => call.function).join(", "),
    description: group.map(describeCall).join("\n\n"),
    security: [{ token: [] }, { cookie: [] }, ...(hasPublic ? [{}] : [])],
    parameters: describeParameters(first, schemas[`${nameOf(first)}.params`]),
    ...(first.method === "POST" && { requestBody: asJson({ oneOf: bodies }) }),
    responses: {
      200: { description: "Done.", ...asJson({ anyOf: replies }) },
      default: {
        description: "Refused or failed; the message says why.",
        ...asJson(refTo("Error")),
      },
    },
  };
}

function describeParameters(call: Call, params: Schema | undefined): object[] {
  return Object.entries(params?.properties ?? {}).flatMap(([name, schema]) => {
    if (call.path.includes(`{${name}}`)) return [{ name, in: "path", required: true, schema }];
    const required = params?.required?.includes(name) ?? false;
    return call.method === "GET" ? [{ name, in: "query", required, schema }] : [];
  });
}

function describeCall({ function: name, summary, access }: Call): string {
  const lead = name ? `**${name}**: ${summary}` : summary;
  if (access === "public") return `${lead} Needs no sign-in.`;
  const toggle = access.toggle ? `, with the toggle ${snakeCase(access.toggle)}` : "";
  return `${lead} Roles: ${access.roles.map((role) => ROLE_CODES[role]).join(", ")}${toggle}.`;
}

function addSchema(
  schemas: Components,
  name: string,
  source: z.ZodType,
  io: "input" | "output",
): Schema {
  const { $schema, ...schema } = z.toJSONSchema(source, { io, unrepresentable: "any" });
  // zod's references start from its own schema, and must now start from the document.
  const text = JSON.stringify(schema).replaceAll('"$ref":"#', `"$ref":"${refTo(name).$ref}`);
  schemas[name] = JSON.parse(text) as Schema;
  return refTo(name);
}

function nameOf(call: Call): string {
  return `${slug(call.path)}.${call.function ?? call.method.toLowerCase()}`;
}

function slug(path: string): string {
  return (path.match(/\w+/g) ?? []).join("_");
}
