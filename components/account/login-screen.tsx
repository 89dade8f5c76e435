import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Grove } from "@/components/ui/grove";
import { Growth } from "@/components/ui/growth";
import { Mascot } from "@/components/ui/mascot";
import { PageLink } from "@/components/ui/page-link";
import { LoginForm } from "./login-form";

const STAGES = [0, 1, 2, 3, 4, 5];

export function LoginScreen({ year, notice }: { year: number; notice?: string }): ReactNode {
  return (
    <div className="flex flex-1 flex-col">
      <Grove className="fixed inset-x-0 bottom-0 -z-10 h-[max(25vw,11rem)] w-full print:hidden" />
      <div className="mx-auto grid w-full max-w-5xl flex-1 content-start items-start gap-x-16 gap-y-6 lg:grid-cols-[1fr_26rem] lg:content-center lg:pb-14">
        <div className="max-lg:text-center">
          <p className="text-3xl leading-[1.1] font-semibold tracking-tight text-primary-900 lg:mt-6 lg:text-6xl">
            Watch your <br className="max-lg:hidden" />
            <span className="text-primary-600">words grow.</span>
          </p>
          <p className="mt-2 text-muted lg:mt-5 lg:max-w-md lg:text-xl">
            Reading, grammar and vocabulary, from Kindergarten to grade 12.
          </p>
          <div className="mt-5 flex gap-1 max-lg:hidden">
            {STAGES.map((stage) => (
              <Growth key={stage} stage={stage} className="size-16" />
            ))}
          </div>
        </div>
        <Card className="mx-auto w-full max-w-104 sm:p-8">
          <div className="mb-4 flex items-center gap-3">
            <Mascot className="-ml-2 size-20" />
            <div>
              <h1 className="text-2xl">Welcome back!</h1>
              <p className="text-muted">Log in to keep growing.</p>
            </div>
          </div>
          <LoginForm notice={notice} />
          <p className="mt-4 text-center text-sm text-muted">
            Forgot your password? Ask your teacher.
          </p>
        </Card>
      </div>
      <footer className="mt-4 -mb-8 flex items-center justify-center gap-2 text-sm text-primary-900">
        © {year} Wordgrove
        <PageLink
          href="/about"
          className="flex min-h-11 items-center rounded-lg px-2 underline underline-offset-4"
        >
          About
        </PageLink>
      </footer>
    </div>
  );
}
