"use client";

import { Play } from "lucide-react";
import type { ReactNode } from "react";
import type { ButtonLook } from "@/components/ui/button";
import { call } from "@/lib/client/call";
import { RefreshButton } from "./refresh-button";

export function StartAtGradeButton({ label, ...look }: ButtonLook & { label: string }): ReactNode {
  return (
    <RefreshButton {...look} work={() => call("/userassignment:startAtSchoolGrade", {})}>
      <Play className="fill-current" /> {label}
    </RefreshButton>
  );
}
