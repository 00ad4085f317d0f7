import { Ellipsis } from "lucide-react";
import type { ReactNode } from "react";
import { matchRoute, mayOpen, pathOf, type Route } from "../../answers/catalog/route.ts";
import { recordNamed } from "../../schema/schema.ts";
import { useHost } from "../host.ts";
import { ADMIN, byUsualOrder, type Section, WORK } from "../pages/navigation.ts";
import { listTitle } from "../records/labels.ts";
import { useRoutes, useSchema } from "../schema.ts";
import { Link } from "../ui/link.tsx";
import { Logo } from "../ui/logo.tsx";
import { Menu } from "../ui/menu.tsx";
import { keepInView, Tabs } from "../ui/tabs.tsx";
import { Account } from "./account.tsx";

const SECTIONS = [...WORK, ADMIN];

/** Those of these routes that the user may open, in order. */
function useOpenRoutes(keys: string[]): Route[] {
  const [all, { me }] = [useRoutes(), useHost()];
  return keys.flatMap((key) => all.filter((route) => route.key === key && mayOpen(route, me.permissions)));
}

/** Whether the page on screen is one of these, or that of a record in one. */
function useIsWithin(routes: Route[]): boolean {
  const current = matchRoute(useRoutes(), useHost().page)?.route.path.replace("/:id", "");
  return routes.some(({ path }) => path === current);
}

export const Sidebar = (): ReactNode => (
  <header className="sidebar">
    <Logo />
    <nav aria-label="Main">
      {WORK.map((section) => (
        <Entry key={section.pages.join()} {...section} />
      ))}
      <More />
      <Entry {...ADMIN} isApart />
    </nav>
    <Account />
  </header>
);

function Entry({ title, icon: Icon, pages, isApart }: Section & { isApart?: boolean }): ReactNode {
  const { today } = useHost().me;
  const routes = useOpenRoutes(pages);
  const isCurrent = useIsWithin(routes);
  const [first] = routes;
  if (!first) return null;
  return (
    <>
      {isApart && <hr />}
      <Link
        ref={isCurrent ? keepInView : undefined}
        to={pathOf(first, today)}
        aria-current={isCurrent ? "page" : undefined}
      >
        <Icon aria-hidden />
        {routes.length > 1 ? title : first.title}
      </Link>
    </>
  );
}

function More(): ReactNode {
  const { me, navigate } = useHost();
  const schema = useSchema();
  const placed = SECTIONS.flatMap(({ pages }) => pages);
  const rest = schema.records.map(({ name }) => name).filter((name) => !placed.includes(name));
  const routes = useOpenRoutes(rest.sort(byUsualOrder));
  const isCurrent = useIsWithin(routes);
  if (routes.length === 0) return null;
  const items = routes.map((route) => ({
    label: listTitle(schema, recordNamed(schema, route.key)),
    onSelect: () => navigate(pathOf(route, me.today)),
  }));
  const trigger = (
    <button type="button" ref={isCurrent ? keepInView : undefined} aria-current={isCurrent || undefined}>
      <Ellipsis aria-hidden />
      More
    </button>
  );
  return <Menu trigger={trigger} items={items} align="start" />;
}

/** Above a page that shares its entry with others. */
export function SectionTabs(): ReactNode {
  const { me, page } = useHost();
  const current = matchRoute(useRoutes(), page)?.route.key ?? "";
  const { title = "", pages = [] } = SECTIONS.find((section) => section.pages.includes(current)) ?? {};
  const tabs = useOpenRoutes(pages).map((route) => ({
    key: route.key,
    label: route.title,
    to: pathOf(route, me.today),
  }));
  return tabs.length > 1 && <Tabs className="section-tabs" label={title} tabs={tabs} current={current} />;
}
