import type { Route } from "../answers/catalog/route.ts";
import type { Me } from "../contracts/endpoints/auth.ts";
import { routesFor } from "../practice/routes.ts";
import { schemaFor } from "../practice/schema.ts";
import type { RecordType } from "../schema/declaration.ts";
import { oncePer, recordNamed, type Schema } from "../schema/schema.ts";
import { useMe } from "./host.ts";

const schemaOf = oncePer(({ own }: Me) => schemaFor(own));
const routesOf = oncePer(routesFor);

/** What the user's firm keeps. */
export const useSchema = (): Schema => schemaOf(useMe());
export const useRecordType = (name: string): RecordType => recordNamed(useSchema(), name);
export const useRoutes = (): Route[] => routesOf(useSchema());
