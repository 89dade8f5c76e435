"use client";

import { Play } from "lucide-react";
import dynamic from "next/dynamic";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useState, useTransition } from "react";
import { GradeContext } from "@/components/problems/grade-context";
import { Button, ButtonLink } from "@/components/ui/button";

const ExtraWorkDialog = dynamic(
  () => import("@/components/week/extra-work-dialog").then((module) => module.ExtraWorkDialog),
  { ssr: false },
);

const LOOK = { size: "lg", className: "h-18 w-full text-2xl! [&_svg]:size-8!" } as const;

const rendersLeft = new Set<number>();

/** Back shows the page as it was left, when the next task was another. True while it is fetched again. */
function useRefreshOnReturn(renderedAt: number): boolean {
  const router = useRouter();
  const [refreshing, startRefresh] = useTransition();
  useEffect(() => {
    if (rendersLeft.has(renderedAt)) startRefresh(router.refresh);
    return () => {
      if (location.pathname !== "/home") rendersLeft.add(renderedAt);
    };
  }, [renderedAt, router]);
  return refreshing;
}

interface StartButtonProps {
  /** Null once the week is done, when Start offers extra work. */
  href: string | null;
  /** Makes that offer without waiting for a press. */
  offersByItself: boolean;
  grade: number;
  renderedAt: number;
}

export function StartButton(props: StartButtonProps): ReactNode {
  const { href, offersByItself, grade, renderedAt } = props;
  const [offering, setOffering] = useState(offersByItself);
  if (useRefreshOnReturn(renderedAt)) {
    return (
      <Button {...LOOK} loading disabled>
        Start
      </Button>
    );
  }
  const label = (
    <>
      <Play className="fill-current" /> Start
    </>
  );
  if (href) {
    return (
      <ButtonLink {...LOOK} href={href}>
        {label}
      </ButtonLink>
    );
  }
  return (
    <GradeContext value={grade}>
      <Button {...LOOK} onClick={() => setOffering(true)}>
        {label}
      </Button>
      {offering && <ExtraWorkDialog open onClose={() => setOffering(false)} />}
    </GradeContext>
  );
}
