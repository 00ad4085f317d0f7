import { useMemo } from "react";
import type { Me } from "../../contracts/endpoints/auth.ts";
import { identityOf, useMe } from "../host.ts";
import { unlessRefused, useStored } from "../use-stored.ts";

const KEPT = "kept";
const ownedBy = (me: Me): string => `${KEPT}.${JSON.stringify(identityOf(me))}`;

/** What one user has typed and not saved. It outlives Escape, a reload and an expired session, but not the tab. */
export function useKept<Kept>(key: string): [Kept | undefined, (kept?: Kept) => void] {
  const [json, store] = useStored("sessionStorage", `${ownedBy(useMe())}.${key}`);
  const kept = useMemo(() => unlessRefused((): Kept => JSON.parse(json)), [json]);
  return [kept, (next) => store(next ? JSON.stringify(next) : "")];
}

/** Someone else has signed in where a session expired. */
export function forgetWhatOthersTyped(me: Me): void {
  unlessRefused(() => {
    for (const key of Object.keys(sessionStorage)) {
      if (key.startsWith(`atlas.${KEPT}.`) && !key.startsWith(`atlas.${ownedBy(me)}.`)) sessionStorage.removeItem(key);
    }
  });
}
