import type { ReactNode } from "react";
import { Page } from "../../ui/page.tsx";
import { RestrictedMatters } from "./restricted.tsx";
import { Roles } from "./roles.tsx";
import { Users } from "./users.tsx";
import { Walls } from "./walls.tsx";

export const PeoplePage = (): ReactNode => (
  <Page title="People and access" subtitle="A change holds from the next question on, and goes in the audit log.">
    <Users />
    <Roles />
    <Walls />
    <RestrictedMatters />
  </Page>
);
