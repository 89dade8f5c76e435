import { classLink } from "@/lib/domain/classes/links";
import type { SystemContext } from "@/lib/server/context";
import { issueToken } from "@/lib/server/sign-in/sign-in";
import { CLASS_ID, CLASS_SIZE, type District, multiplyHistory } from "./support/district";
import { expectPage, measure, type Timings } from "./support/load";
import {
  ANSWERS_PER_LESSON,
  giveAnswer,
  type Pupil,
  seatPupils,
  verifyStored,
} from "./support/pupil";
import { openHome } from "./throughput";

const PAGE_REQUESTS = 4 * CLASS_SIZE;
const REPORT_REQUESTS = 60;

type Measures = Record<"home" | "answer" | "classReport", Timings>;

export interface Growth {
  ratio: number;
  before: Measures;
  after: Measures;
}

async function timeClass(
  ctx: SystemContext,
  url: string,
  district: District,
  round: number,
): Promise<Measures> {
  const pupils = await seatPupils(ctx, district.classmates, round);
  const pupilAt = (index: number): Pupil => pupils[index % CLASS_SIZE] as Pupil;
  const token = await issueToken({ ...ctx, now: new Date() }, district.teacher.id);
  const names = district.classmates.map(({ firstName }) => firstName);
  const measures = {
    home: await measure(PAGE_REQUESTS, 1, (index) => openHome(url, pupilAt(index))),
    answer: await measure(CLASS_SIZE * ANSWERS_PER_LESSON, 1, (index) =>
      giveAnswer(url, pupilAt(index)),
    ),
    classReport: await measure(REPORT_REQUESTS, 1, () =>
      expectPage(url + classLink(CLASS_ID), token, names),
    ),
  };
  await verifyStored(ctx.db, pupils);
  return measures;
}

/** One request at a time, for one class, before and after its history is made ten times as long. */
export async function measureGrowth(
  ctx: SystemContext,
  url: string,
  district: District,
  weeks: number,
): Promise<Growth> {
  await timeClass(ctx, url, district, 0);
  const before = await timeClass(ctx, url, district, 1);
  await multiplyHistory(ctx.db, weeks);
  const after = await timeClass(ctx, url, district, 2);
  const names = Object.keys(before) as (keyof Measures)[];
  return {
    ratio: Math.max(...names.map((name) => after[name].p50 / before[name].p50)),
    before,
    after,
  };
}
