import { createContext, useContext } from "react";
import type { Me } from "../contracts/endpoints/auth.ts";
import type { Api } from "./api/client.ts";

/** What a component needs from its surroundings: the web app, or another app that embeds the Dock. */
export interface Host {
  api: Api;
  me: Me;
  /** What another app calls the Dock. */
  name?: string;
  /** Asks again who the user is and what their firm keeps. */
  refreshMe(): Promise<unknown>;
  /** The path on screen, with its query string. */
  page: string | undefined;
  navigate(path: string): void;
  /** Where a link to a path points, for a new tab. Nowhere, if the host has no such page. */
  hrefOf(path: string): string | undefined;
  /** Where menus open: inside the shadow root, when there is one. */
  portal?: ShadowRoot;
}

export const HostContext = createContext<Host | undefined>(undefined);

export function useHost(): Host {
  const host = useContext(HostContext);
  if (!host) throw new Error("No host surrounds this component.");
  return host;
}

export const useMe = (): Me => useHost().me;
export const useMay = (permission: string): boolean => useMe().permissions.includes(permission);
export const identityOf = ({ firm, user }: Me): string => `${firm.slug}/${user.id}`;
