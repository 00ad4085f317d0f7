import type { ReactNode } from "react";
import type { Row } from "../../contracts/read.ts";

/** At the foot of a matter's page. */
export const MatterAccess = (_: { matter: Row }): ReactNode => null;
