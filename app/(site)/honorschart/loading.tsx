import type { ReactNode } from "react";
import { Spinner } from "@/components/ui/spinner";

export default function Loading(): ReactNode {
  return <Spinner label="Loading Honors Chart..." className="flex-1" />;
}
