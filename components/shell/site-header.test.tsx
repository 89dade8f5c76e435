import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test, vi } from "vitest";
import type { Actor } from "@/lib/domain/access/actor";
import { resolveToggles } from "@/lib/domain/access/toggles";
import { SiteHeader } from "./site-header";

vi.mock("./main-menu", () => ({ MainMenu: () => null }));
// The real one draws its rows only once it is opened.
vi.mock("@/components/ui/dropdown", () => ({
  Dropdown: ({ children }: { children: ReactNode }) => children,
  DropdownItem: () => null,
  DropdownLink: ({ href }: { href: string }) => href,
}));

test.each([
  ["student", "center", true],
  ["student", null, false],
  ["test", "center", false],
] as const)("a %s with center %s has a link to its notice: %s", (role, learningCenterId, shown) => {
  const actor = {
    ...{ role, learningCenterId, firstName: "Ada", lastName: "Quill", schoolGrade: 4 },
    organization: { name: "Oak School", license: "SCHOOL" },
    toggles: resolveToggles({ role, placed: true, testAccountType: null }),
  } as Actor;
  const html = renderToStaticMarkup(<SiteHeader actor={actor} region="US" />);
  expect(html.includes("/covid19")).toBe(shown);
});
