"use client";

import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { Spinner } from "@/components/ui/spinner";
import { Tabs } from "@/components/ui/tabs";
import { call } from "@/lib/client/call";
import type { DrawnChart } from "@/lib/domain/charts/chart";
import { SECTION_OF, type Subject, SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import { ChartFigure } from "./chart-figure";

const TABS = ["voc", "la"] as const;
const DIALOG_MARGINS = 80;

type Outcome = DrawnChart | { failure: string };

async function fetchChart(subject: Subject): Promise<Outcome> {
  const width = Math.max(280, Math.min(960, window.innerWidth - DIALOG_MARGINS));
  try {
    const reply = await call("/honorsChartWithGoal:getUserHonorsChartWithGoal", {
      section_type: SECTION_OF[subject],
      options: { add_goals: true, width, height: 380 },
    });
    return { ...reply, svg: atob(reply.honors_chart) };
  } catch (error) {
    return { failure: error instanceof Error ? error.message : "" };
  }
}

/** Each tab loads when it is first opened, and is kept until the dialog closes. */
export function HonorsChartDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [subject, setSubject] = useState<Subject>(TABS[0]);
  const [outcomes, setOutcomes] = useState<Partial<Record<Subject, Outcome>>>({});
  const outcome = outcomes[subject];
  const keep = (result?: Outcome): void => setOutcomes((all) => ({ ...all, [subject]: result }));

  const load = useEffectEvent(() => void fetchChart(subject).then(keep));
  useEffect(() => {
    if (!outcome) load();
  }, [subject, outcome]);

  function panel(): ReactNode {
    if (!outcome) return <Spinner label="Loading Honors Chart..." className="h-96" />;
    if (!("failure" in outcome)) return <ChartFigure chart={outcome} />;
    const retry = (
      <Button variant="secondary" size="sm" onClick={() => keep()}>
        Try again
      </Button>
    );
    return (
      <Notice tone="danger" title="Failed to load the Honors chart." action={retry}>
        {outcome.failure}
      </Notice>
    );
  }

  return (
    <Dialog open onClose={onClose} title="Honors Chart" size="xl">
      <Tabs
        label="Subject"
        value={subject}
        onValueChange={(value) => setSubject(value as Subject)}
        tabs={TABS.map((value) => ({ value, label: SUBJECT_NAMES[value], content: panel() }))}
      />
    </Dialog>
  );
}
