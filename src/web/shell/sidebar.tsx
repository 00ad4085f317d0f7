import {
  Briefcase,
  Building2,
  Folder,
  Gavel,
  History,
  House,
  ListChecks,
  type LucideIcon,
  NotebookPen,
  ReceiptIndianRupee,
  ShieldCheck,
  Upload,
} from "lucide-react";
import type { ReactNode } from "react";
import { matchRoute, mayOpen, pathOf, type Route } from "../../answers/catalog/route.ts";
import { useHost } from "../host.ts";
import { inOrder } from "../records/order.ts";
import { useRoutes, useSchema } from "../schema.ts";
import { Link } from "../ui/link.tsx";
import { Logo } from "../ui/logo.tsx";
import { Account } from "./account.tsx";

const ICONS: Record<string, LucideIcon> = {
  home: House,
  clients: Building2,
  matters: Briefcase,
  hearings: Gavel,
  tasks: ListChecks,
  notes: NotebookPen,
  invoices: ReceiptIndianRupee,
  people: ShieldCheck,
  import: Upload,
  audit: History,
};

/** On a phone the links scroll sideways. */
function keepInView(link: HTMLAnchorElement | null): void {
  const bar = link?.parentElement;
  bar?.scrollTo({ left: (link?.offsetLeft ?? 0) - bar.clientWidth / 2 });
}

export function Sidebar(): ReactNode {
  const { me, page } = useHost();
  const all = useRoutes();
  const work = ["home", ...inOrder(useSchema()).map(({ name }) => name)].flatMap((key) =>
    all.filter((route) => route.key === key),
  );
  const current = matchRoute(all, page)?.route.path.replace("/:id", "");
  const links = (routes: Route[]): ReactNode[] =>
    routes
      .filter((route) => mayOpen(route, me.permissions))
      .map((route) => {
        const Icon = ICONS[route.key] ?? Folder;
        return (
          <Link
            key={route.key}
            ref={route.path === current ? keepInView : undefined}
            to={pathOf(route, me.today)}
            aria-current={route.path === current ? "page" : undefined}
          >
            <Icon aria-hidden />
            {route.title}
          </Link>
        );
      });
  const admin = links(all.filter(({ path }) => path.startsWith("/admin/")));
  return (
    <header className="sidebar">
      <Logo />
      <nav aria-label="Main">
        {links(work)}
        {admin.length > 0 && <hr />}
        {admin}
      </nav>
      <Account />
    </header>
  );
}
