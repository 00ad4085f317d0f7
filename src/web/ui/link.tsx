import type { ComponentProps, MouseEvent, ReactNode } from "react";
import { useHost } from "../host.ts";

/** A link to one of Atlas's paths. The host decides what going there means. */
export function Link({
  to,
  onFollow,
  ...rest
}: { to: string; onFollow?(path: string): void } & ComponentProps<"a">): ReactNode {
  const { navigate, hrefOf } = useHost();
  const href = hrefOf(to);
  // With nowhere to go, a record's name is still worth reading, and a button is not.
  if (href === undefined) return rest.className?.split(" ").includes("button") ? null : <span>{rest.children}</span>;
  const follow = (event: MouseEvent): void => {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    (onFollow ?? navigate)(to);
  };
  return <a {...rest} href={href} onClick={follow} />;
}
