import { Menu } from "lucide-react";
import { useState, type ReactNode } from "react";
import { IconButton } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { MenuNavigation, MenuNavigationLink } from "@/components/ui/menu-navigation";
import { isCurrent, type MenuEntry, type MenuLink } from "./menu";

interface MobileMenuProps {
  entries: MenuEntry[];
  pathname: string;
}

export function MobileMenu({ entries, pathname }: MobileMenuProps): ReactNode {
  const [open, setOpen] = useState(false);

  const link = (target: MenuLink, icon: ReactNode): ReactNode => (
    <MenuNavigationLink
      key={target.href}
      href={target.href}
      onClick={() => setOpen(false)}
      aria-current={isCurrent(target, pathname) ? "page" : undefined}
      className="flex min-h-12 items-center gap-3 rounded-control px-3 font-medium hover:bg-sunken aria-[current]:bg-primary-100 aria-[current]:text-primary-800"
    >
      <span className="size-5">{icon}</span>
      {target.label}
    </MenuNavigationLink>
  );

  return (
    <div className="order-last ml-1 lg:hidden">
      <IconButton label="Menu" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Menu />
      </IconButton>
      <MenuNavigation>
        <Dialog open={open} onClose={() => setOpen(false)} title="Menu" className="self-start">
          <nav aria-label="Main" className="-mx-2 divide-y">
            {entries.map((entry) => (
              <div key={entry.label} className="py-2">
                {"href" in entry ? (
                  link(entry, <entry.icon className="size-5" />)
                ) : (
                  <>
                    <h3 className="flex items-center gap-3 px-3 py-2 text-sm font-medium text-muted">
                      <entry.icon className="size-5" />
                      {entry.label}
                    </h3>
                    {entry.links.map((each) => link(each, null))}
                  </>
                )}
              </div>
            ))}
          </nav>
        </Dialog>
      </MenuNavigation>
    </div>
  );
}
