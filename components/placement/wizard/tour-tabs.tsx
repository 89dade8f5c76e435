import { ArrowRight, Check, CircleHelp, Coins, Pause, Play, Pointer, Timer } from "lucide-react";
import type { ReactNode } from "react";
import { Growth } from "@/components/ui/growth";
import { Mascot } from "@/components/ui/mascot";
import { Video } from "@/components/ui/video";
import type { Actor } from "@/lib/domain/access/actor";
import { TIME_FACTORS } from "@/lib/domain/access/time-allowance";
import { TOPICS } from "@/lib/domain/placement/test";
import { TabHeading } from "./tab-heading";
import { Walkthrough, type WalkthroughStep } from "./walkthrough";

const TILE = "grid size-12 place-items-center rounded-xl border-2 bg-surface font-semibold";
const KEY =
  "flex items-center gap-1.5 rounded-xl border-2 border-b-4 border-neutral-300 bg-surface px-3 py-2 text-sm font-medium";

const TEST_STEPS: WalkthroughStep[] = [
  {
    title: "Choose, then submit",
    text: "One problem shows at a time. You will not see right or wrong until the end.",
    picture: (
      <>
        <span className={TILE}>A</span>
        <span className={`${TILE} relative border-primary-600`}>
          B <Pointer className="absolute -right-2 -bottom-5 size-8 fill-sun-200" />
        </span>
        <ArrowRight className="text-muted" />
        <span className="grid size-12 place-items-center rounded-xl bg-primary-600 text-white">
          <Check />
        </span>
      </>
    ),
  },
  {
    title: "Not sure? Say so",
    text: "Some problems are meant to be too hard. Working alone, without guessing, gives the best plan.",
    picture: (
      <>
        <Mascot mood="think" className="size-20" />
        <span className={KEY}>
          <CircleHelp className="size-5" /> I don&apos;t know
        </span>
      </>
    ),
  },
  {
    title: "Take a break",
    text: "The X at the top lets you pause. Your answers and your time are kept for a week.",
    picture: (
      <>
        <Mascot mood="sleep" className="size-20" />
        <span className={KEY}>
          <Pause className="size-5" /> Pause
        </span>
      </>
    ),
  },
  {
    title: "Find your grade",
    text: "The next test is a grade up or down. There are at most five in each subject.",
    picture: (
      <>
        <span className={`${TILE} mt-12`}>
          <Check className="text-primary-600" />
        </span>
        <span className={TILE}>
          <Check className="text-primary-600" />
        </span>
        <Mascot mood="cheer" className="mb-8 size-20" />
      </>
    ),
  },
];

const PRODUCT_STEPS: WalkthroughStep[] = [
  {
    title: "Press Start",
    text: "Each week brings an assignment made for you. Start always knows what comes next.",
    picture: (
      <>
        <Mascot className="size-20" />
        <span className="flex items-center gap-1.5 rounded-xl bg-primary-600 px-4 py-2.5 font-medium text-white">
          <Play className="size-5 fill-current" /> Start
        </span>
      </>
    ),
  },
  {
    title: "Learn a skill",
    text: "Watch a demo, try one with help, and then do a few on your own.",
    picture: [1, 2, 3].map((step) => (
      <span
        key={step}
        className="grid size-11 place-items-center rounded-full bg-primary-600 text-white"
      >
        <Check />
      </span>
    )),
  },
  {
    title: "Help it grow",
    text: "Short practice sets raise each skill a level at a time, until it is Proficient.",
    picture: ([1, 2, 4] as const).map((stage) => (
      <Growth key={stage} stage={stage} className="size-16" />
    )),
  },
  {
    title: "Finish the grade",
    text: "A final review builds speed and accuracy. Reach your goal, and the next grade opens.",
    picture: (
      <>
        <Timer className="size-10 text-la-600" />
        <Mascot mood="cheer" className="size-24" />
        <Coins className="size-10 text-sun-600" />
      </>
    ),
  },
];

interface TourProps {
  learner: Actor;
  video?: string;
}

function Tour({
  video,
  title,
  steps,
}: {
  video?: string;
  title: string;
  steps: WalkthroughStep[];
}): ReactNode {
  if (!video) return <Walkthrough steps={steps} />;
  return (
    <div className="mx-auto max-w-3xl">
      <Video url={video} title={title} />
    </div>
  );
}

export function AboutTestTab({ learner, video }: TourProps): ReactNode {
  const factor = TIME_FACTORS[learner.timeAllowance];
  const { voc, language, reading } = TOPICS;
  return (
    <>
      <TabHeading
        title="About the test"
        schoolGrade={learner.schoolGrade}
        speech="I will ask you some questions. Tap your answer, then tap the check mark. If you do not know, tap the question mark. That is okay! Now tap the green arrow."
      >
        There are two subjects, tested one grade at a time.{" "}
        {factor === null
          ? "There is no clock, so take all the time you need."
          : `A grade takes ${voc.minutes * factor} minutes in Vocabulary, and up to ${(language.minutes + reading.minutes) * factor} minutes in Language Arts: first language skills, then reading.`}
      </TabHeading>
      <Tour video={video} title="About the test" steps={TEST_STEPS} />
    </>
  );
}

export function ProductTab({ learner, video }: TourProps): ReactNode {
  return (
    <>
      <TabHeading
        title="How Wordgrove works"
        schoolGrade={learner.schoolGrade}
        speech="You will learn a little every day, and watch your skills grow. Tap the green house to begin."
      >
        A little each day is all it takes.
      </TabHeading>
      <Tour video={video} title="How Wordgrove works" steps={PRODUCT_STEPS} />
    </>
  );
}
