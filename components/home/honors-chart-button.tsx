"use client";

import { ChartLine } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";

const HonorsChartDialog = dynamic(
  () =>
    import("@/components/charts/honors-chart-dialog").then((module) => module.HonorsChartDialog),
  { ssr: false },
);

export function HonorsChartButton(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="soft" size="sm" onClick={() => setOpen(true)}>
        <ChartLine /> View Honors Chart
      </Button>
      {open && <HonorsChartDialog onClose={() => setOpen(false)} />}
    </>
  );
}
