"use client";

import { Play } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { SubjectOptions } from "@/components/forms/course-options";
import { CHOOSE_ONE } from "@/components/forms/options";
import { Button } from "@/components/ui/button";
import { Select } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { startTest } from "@/lib/client/test-calls";
import { useAction } from "@/lib/client/use-action";
import { type FormFields, useForm } from "@/lib/client/use-form";
import type { Subject } from "@/lib/domain/course/subjects";
import {
  ENGLISH_TEST_MINUTES,
  MINI_TEST_COUNTS,
  TEST_TYPE_NAMES,
  TEST_TYPES,
  type TestShape,
  type TestType,
  TOPICS,
} from "@/lib/domain/placement/test";
import { findBlanks, type KnownProfile, PROFILE_MESSAGES, ProfileFields } from "./profile-fields";

const MESSAGES = {
  ...PROFILE_MESSAGES,
  subject: "Please input section type!",
  minutes: "Please input test length!",
  count: "Please input problem count!",
};

const TYPE_HINTS: Record<TestType, string> = {
  diagnostic: "Finds the grade to start at, and makes a study plan.",
  englishTest: "A longer look at one grade. It does not change the study plan.",
  miniTest: "A quick look at one grade, with no clock. It does not change the study plan.",
};

const GRADE_HINT =
  "In summer, choose the grade just completed until June 30, and the next grade after that.";

function shapeOf(type: TestType, fields: FormFields): TestShape {
  if (type === "englishTest") return { type, minutes: Number(fields.minutes) };
  return type === "miniTest" ? { type, count: Number(fields.count) } : { type };
}

function numberOptions(values: readonly number[], unit: string): ReactNode {
  return values.map((value) => <option key={value} value={value}>{`${value} ${unit}`}</option>);
}

export function ConfigTestForm({ profile }: { profile: KnownProfile }): ReactNode {
  const router = useRouter();
  const start = useAction();
  const [subject, setSubject] = useState<Subject | "">("");
  const [type, setType] = useState<TestType>("diagnostic");
  const [errors, setErrors] = useState<FormFields>({});

  const { formProps, submitProps } = useForm(async (fields) => {
    const blanks = findBlanks(fields, MESSAGES);
    setErrors(blanks);
    if (!subject || Object.keys(blanks).length > 0) return;
    const { firstName, lastName } = fields;
    const order = { subject, firstName, lastName, schoolGrade: Number(fields.schoolGrade) };
    start.run(
      () => startTest({ ...order, shape: shapeOf(type, fields), fromSetup: false }),
      router.push,
    );
  });
  const fixedMinutes = subject && TOPICS[subject === "la" ? "language" : "voc"].minutes;

  return (
    <form
      {...formProps}
      noValidate
      onChange={({ target }) => setErrors({ ...errors, [target.name]: undefined })}
      className="grid gap-4 sm:grid-cols-2"
    >
      <ProfileFields profile={profile} gradeHint={GRADE_HINT} errors={errors} />
      <Select
        label="Section type"
        name="subject"
        required
        value={subject}
        onChange={({ target }) => setSubject(target.value as Subject | "")}
        error={errors.subject}
      >
        {CHOOSE_ONE}
        <SubjectOptions />
      </Select>
      {type === "miniTest" ? (
        <Select key={type} label="Problem count" name="count" required error={errors.count}>
          {CHOOSE_ONE}
          {numberOptions(MINI_TEST_COUNTS, "problems")}
        </Select>
      ) : (
        <Select
          key={type === "diagnostic" ? subject : type}
          label="Test length"
          name="minutes"
          required
          error={type === "diagnostic" && subject ? null : errors.minutes}
          hint={
            type === "diagnostic" &&
            subject === "la" &&
            `Then ${TOPICS.reading.minutes} minutes of reading.`
          }
        >
          {type === "diagnostic" && fixedMinutes
            ? numberOptions([fixedMinutes], "minutes")
            : CHOOSE_ONE}
          {type === "englishTest" && numberOptions(ENGLISH_TEST_MINUTES, "minutes")}
        </Select>
      )}
      <Select
        label="Test type"
        value={type}
        onChange={({ target }) => setType(target.value as TestType)}
        hint={TYPE_HINTS[type]}
        className="sm:col-span-2"
      >
        {TEST_TYPES.map((each) => (
          <option key={each} value={each}>
            {TEST_TYPE_NAMES[each]}
          </option>
        ))}
      </Select>
      {start.error && (
        <Notice tone="danger" className="sm:col-span-2">
          {start.error}
        </Notice>
      )}
      <Button {...submitProps} loading={start.pending} size="lg" className="sm:col-span-2">
        <Play /> Start Test
      </Button>
    </form>
  );
}
