import { z } from "zod";
import { SOURCE_SCHEMAS } from "@/lib/domain/course/source-schemas";

/** JSON Schemas for editors, by file name. Editors read `3` and `true` as number and boolean. */
export function editorSchemas(): Record<string, object> {
  return Object.fromEntries(
    Object.entries(SOURCE_SCHEMAS).map(([kind, schema]) => [
      `${kind}.json`,
      z.toJSONSchema(schema, { target: "draft-7", reused: "ref" }),
    ]),
  );
}
