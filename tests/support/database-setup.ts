import { afterAll, beforeAll, inject } from "vitest";
import { connect, shareDatabase } from "@/lib/server/database/client";
import { emptyDatabase } from "./database";

const opened = connect(inject("connection"));
shareDatabase(opened);

beforeAll(emptyDatabase);
afterAll(() => opened.close());
