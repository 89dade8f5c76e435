import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, test } from "vitest";
import { describeApi } from "./openapi";
import { fullPath } from "./paths";
import { calls } from "./table";

const document = JSON.parse(JSON.stringify(describeApi(calls, "1.0.0")));

test("the document is valid OpenAPI, and its references resolve", async () => {
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
});

test("it describes every call in the table", () => {
  for (const { path, method, summary } of calls) {
    expect(document.paths[fullPath(path)][method.toLowerCase()].description).toContain(summary);
  }
  expect(document.components.schemas["userauth.changePassword.params"]).toMatchObject({
    required: ["current_password", "new_password"],
    properties: { new_password: { type: "string", minLength: 8 } },
  });
});
