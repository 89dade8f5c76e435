import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { publicPageContext } from "@/app/_server/page-context";
import type { PageProps } from "@/app/_server/search-params";
import { ClassCodeForm } from "@/components/account/class-code-form";
import { PictureLogin } from "@/components/account/picture-login";
import { rememberedClassCode } from "@/lib/server/picture-sign-in/class-cookie";
import { openClassDoor } from "@/lib/server/picture-sign-in/picture-classes";

export const metadata: Metadata = { title: "Log in with pictures", robots: { index: false } };

export default async function ClassLoginPage({ searchParams }: PageProps): Promise<ReactNode> {
  const typed = (await searchParams).code?.toString();
  const code = typed ?? rememberedClassCode(await headers());
  const door = code ? await openClassDoor(await publicPageContext(), code) : null;
  return door ? <PictureLogin door={door} /> : <ClassCodeForm wrongCode={typed} />;
}
