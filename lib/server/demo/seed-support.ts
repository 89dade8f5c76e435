import type { Actor, SystemContext } from "../context";
import { newId } from "../ids";

const OUTLINES = [
  {
    title: "Sentence Repair",
    subtitle: "Grades 3 to 5",
    description: "We take apart sentences that went wrong and put them back together.",
    concepts: ["Fragments", "Run-ons", "Commas before and, but and so"],
    extras: "Bring one sentence from your own writing.",
    weekday: 1,
    time: "16:00",
  },
  {
    title: "Reading Between the Lines",
    subtitle: "Grades 4 to 6",
    description: "We read one short story and hunt for what it does not say outright.",
    concepts: ["Inference", "Evidence", "Theme"],
    extras: "",
    weekday: 3,
    time: "17:00",
  },
];

/** Support pages for every demo organisation, and a learning center for the showcase learner. */
export async function seedSupport({ db }: SystemContext, members: Actor[]): Promise<void> {
  for (const organizationId of new Set(members.map(({ organization }) => organization.id))) {
    await db.supportInfo.create({
      data: {
        organizationId,
        programInfo:
          "Weekly practice in Language Arts and Vocabulary, with two live review sessions.",
        generalInfo: "Come to any session. You do not need to sign up.",
        notice: "Everything on this page is made up for the demo.",
        supportEmail: "help@school.example",
        meetingUrl: "https://meetings.example/review",
        meetingId: "555 0100 200",
        passcode: "acorn",
        hours: ["Tuesday, 4:00 to 4:45 PM", "Thursday, 5:00 to 5:45 PM"],
      },
    });
    await db.reviewOutline.createMany({
      data: OUTLINES.map((outline) => ({
        ...outline,
        id: newId(),
        organizationId,
        instructor: "A made-up tutor",
      })),
    });
  }

  const [showcase] = members;
  if (!showcase) return;
  const center = await db.learningCenter.create({
    data: {
      id: newId(),
      organizationId: showcase.organization.id,
      name: "Willow Street Center (made up)",
      address: "12 Willow Street, Exampleton",
      hours: "Weekdays, 3 to 7 PM",
      phone: "555-0100",
      email: "center@school.example",
    },
  });
  await db.user.update({
    where: { id: showcase.id },
    data: {
      learningCenterId: center.id,
      isPhysicalLcUser: true,
      toggleOverrides: { support: true, myPosition: true, userProgressChart: true },
    },
  });
}
