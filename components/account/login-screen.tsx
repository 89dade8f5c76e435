import { Apple, Rocket, Star } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Grove } from "@/components/ui/grove";
import { Growth } from "@/components/ui/growth";
import { Mascot } from "@/components/ui/mascot";
import { PageLink } from "@/components/ui/page-link";
import { LoginForm } from "./login-form";
import { ProviderButton } from "./provider-button";

const STAGES = [0, 1, 2, 3, 4, 5];

interface LoginScreenProps {
  year: number;
  notice?: string;
  /** The single sign-on provider's name, if there is one. */
  provider?: string;
}

export function LoginScreen({ year, notice, provider }: LoginScreenProps): ReactNode {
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
          <div className="mt-3 grid gap-3">
            <ButtonLink href="/classLogin" variant="sun">
              <Apple /> <Star /> <Rocket /> Log in with pictures
            </ButtonLink>
            {provider && <ProviderButton name={provider} />}
          </div>
          <PageLink
            href="/resetPassword"
            className="mx-auto mt-1 -mb-4 flex min-h-11 w-fit items-center link text-sm"
          >
            Forgot your password?
          </PageLink>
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
