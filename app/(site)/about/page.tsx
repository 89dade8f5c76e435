import type { Metadata } from "next";
import type { ReactNode } from "react";
import { HowSkillsGrow } from "@/components/course/how-skills-grow";
import { Badge } from "@/components/ui/badge";
import { Mascot } from "@/components/ui/mascot";
import manifest from "@/package.json";

export const metadata: Metadata = { title: "About" };

export default function AboutPage(): ReactNode {
  return (
    <div className="mx-auto w-full max-w-5xl">
      <div className="mb-10 flex flex-col items-center text-center">
        <Mascot mood="cheer" className="size-36" />
        <h1 className="mt-2 text-4xl">Wordgrove</h1>
        <p className="mt-2 mb-3 text-lg text-muted">
          Language Arts and Vocabulary practice, from Kindergarten to grade 12.
        </p>
        <Badge>Version {manifest.version}</Badge>
      </div>
      <HowSkillsGrow />
    </div>
  );
}
