// A client component for speed: every page would otherwise carry its markup twice.
"use client";

import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Logo } from "@/components/ui/logo";
import { PageLink } from "@/components/ui/page-link";
import type { Actor } from "@/lib/domain/access/actor";
import { canOpen, landingPage, type Region } from "@/lib/domain/access/routes";
import { mayHavePeers } from "@/lib/domain/peers/peer-group";
import { MainMenu } from "./main-menu";
import { UserMenu } from "./user-menu";

interface SiteHeaderProps {
  actor: Actor | null;
  region: Region;
}

export function SiteHeader({ actor, region }: SiteHeaderProps): ReactNode {
  return (
    <header className="border-b bg-surface print:hidden">
      <a
        href="#content"
        className="fixed top-3 left-3 z-50 rounded-control bg-sun-300 px-5 py-3 font-medium not-focus:-translate-y-24"
      >
        Skip to content
      </a>
      <div className="page-width flex items-center py-2.5">
        <PageLink
          href={actor ? landingPage(actor) : "/"}
          className="flex min-h-11 shrink-0 items-center rounded-xl"
        >
          <Logo />
        </PageLink>
        {actor ? (
          <>
            <MainMenu
              role={actor.role}
              toggles={actor.toggles}
              hasPeers={mayHavePeers(actor)}
              region={region}
            />
            <UserMenu
              firstName={actor.firstName}
              lastName={actor.lastName}
              organization={actor.organization.name}
              hasCenter={actor.learningCenterId !== null && canOpen(actor, "/covid19", region)}
            />
          </>
        ) : (
          <ButtonLink href="/login" variant="soft" size="sm" className="ml-auto">
            Login
          </ButtonLink>
        )}
      </div>
    </header>
  );
}
