"use client";

import { ArrowLeft, ArrowRight, House } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useRef, useState } from "react";
import { Button, buttonClass } from "@/components/ui/button";
import { Tabs } from "@/components/ui/tabs";
import { call } from "@/lib/client/call";
import { useAction } from "@/lib/client/use-action";
import { isStaff } from "@/lib/domain/access/roles";
import { landingPage } from "@/lib/domain/access/routes";
import { SETUP_TABS, setupLink } from "@/lib/domain/placement/links";
import { awaitsPlacement } from "@/lib/domain/placement/standing";
import { hasTestsLeft, type Placement } from "@/lib/domain/placement/views";
import type { KnownProfile } from "../profile-fields";
import { ResultsTable } from "../results-table";
import { DiagnosticTab } from "./diagnostic-tab";
import { PlanTab } from "./plan-tab";
import { SelectPathTab, type Selections } from "./select-path-tab";
import { AboutTestTab, ProductTab } from "./tour-tabs";

const TAB_NAMES = [
  "Select Path",
  "About Test",
  "Diagnostic Test",
  "Consolidated Test Result",
  "Study Plan",
  "Product Video",
];

interface SetupWizardProps {
  placement: Placement;
  profile: KnownProfile;
  firstTab: number;
  videos: { test?: string; product?: string };
}

/** The tabs turn in the browser, since setting up ends the learner's right to load this page. */
export function SetupWizard({ placement, profile, firstTab, videos }: SetupWizardProps): ReactNode {
  const { learner, standings } = placement;
  const router = useRouter();
  const pathForm = useRef<HTMLFormElement>(null);
  const saving = useAction();
  const [wantedTab, setTab] = useState(firstTab);
  const [isSetUp, setIsSetUp] = useState(!awaitsPlacement(learner));
  const named = profile.firstName !== "" && (profile.lastName !== "" || profile.locks.lastName);
  const complete = named && profile.schoolGrade !== null;
  const tab = complete ? wantedTab : SETUP_TABS.path;
  const hasOwnAction =
    (tab === SETUP_TABS.test && hasTestsLeft(standings)) ||
    (tab === SETUP_TABS.plan && !isSetUp && learner.role !== "test" && !isStaff(learner.role));

  function goTo(next: number): void {
    setTab(next);
    window.history.replaceState(null, "", setupLink(next));
    window.scrollTo(0, 0);
  }

  function goNext(): void {
    if (tab === SETUP_TABS.path) pathForm.current?.requestSubmit();
    else goTo(tab + 1);
  }

  function saveSelections({ firstName, lastName, schoolGrade }: Selections): void {
    if (isSetUp || Object.values(profile.locks).every(Boolean)) return goTo(SETUP_TABS.about);
    saving.run(
      () =>
        call("/userassignment:saveSetupSelections", {
          first_name: firstName,
          last_name: lastName,
          selected_grade: schoolGrade,
        }),
      () => {
        setTab(SETUP_TABS.about);
        router.refresh();
      },
    );
  }

  const panels = [
    <SelectPathTab
      key="path"
      ref={pathForm}
      profile={profile}
      error={saving.error}
      onNext={saveSelections}
    />,
    <AboutTestTab key="about" learner={learner} video={videos.test} />,
    <DiagnosticTab key="test" placement={placement} goTo={goTo} />,
    <section key="results">
      <h2 className="mb-4 text-xl">Consolidated Test Result</h2>
      <ResultsTable standings={standings} />
    </section>,
    <PlanTab key="plan" placement={placement} isSetUp={isSetUp} onSetUp={() => setIsSetUp(true)} />,
    <ProductTab key="product" learner={learner} video={videos.product} />,
  ];
  const tabs = TAB_NAMES.map((name, index) => ({
    value: `${index + 1}`,
    label: (
      <>
        <span aria-hidden className="font-semibold">
          {index + 1}
        </span>
        <span className={index + 1 === tab ? "max-sm:sr-only" : "max-xl:sr-only"}>{name}</span>
      </>
    ),
    content: panels[index],
    disabled: index > 0 && !complete,
  }));

  return (
    <>
      <Tabs
        label="Steps"
        className="**:scroll-mb-24"
        tabs={tabs}
        value={`${tab}`}
        onValueChange={(next) => goTo(Number(next))}
      />
      <div className="bottom-0 mt-4 flex justify-between gap-3 border-t bg-canvas py-3 print:hidden [@media(min-height:30rem)]:sticky">
        <Button
          variant="secondary"
          size="lg"
          disabled={tab === SETUP_TABS.path}
          onClick={() => goTo(tab - 1)}
        >
          <ArrowLeft /> Back
        </Button>
        {tab === SETUP_TABS.product ? (
          // A full load, because the menu changes with the account.
          <a
            href={learner.toggles.home ? "/home" : landingPage(learner)}
            className={buttonClass({ size: "lg" })}
          >
            <House /> Home
          </a>
        ) : (
          <Button
            size="lg"
            variant={hasOwnAction ? "secondary" : "primary"}
            loading={saving.pending}
            onClick={goNext}
          >
            Next <ArrowRight />
          </Button>
        )}
      </div>
    </>
  );
}
