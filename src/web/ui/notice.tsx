import type { UseQueryResult } from "@tanstack/react-query";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";

export type Tone = "info" | "good" | "warn" | "bad";

const ICONS = { info: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

export function Notice({ tone = "info", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <Icon aria-hidden />
      <div className="notice-body">{children}</div>
    </div>
  );
}

/** Nothing, when there is no error. */
export function Failure({ error, onRetry }: { error: Error | null | undefined; onRetry?(): void }): ReactNode {
  if (!error) return null;
  return (
    <Notice tone="bad">
      <p>{error.message}</p>
      {onRetry && (
        <Button small onClick={() => onRetry()}>
          Try again
        </Button>
      )}
    </Notice>
  );
}

export const Badge = ({ tone, children }: { tone?: Tone; children: ReactNode }): ReactNode => (
  <span className={`badge ${tone ?? ""}`}>{children}</span>
);

export const Empty = ({ children }: { children: ReactNode }): ReactNode => <p className="empty">{children}</p>;

export const Loading = (): ReactNode => (
  <p className="empty loading" role="status">
    Loading…
  </p>
);

/** A read's reply, or that it is on its way, or why it failed. */
export function Loaded<Data>({
  from,
  children,
}: {
  from: UseQueryResult<Data>;
  children(data: Data): ReactNode;
}): ReactNode {
  if (from.error) return <Failure error={from.error} onRetry={from.refetch} />;
  return from.data === undefined ? <Loading /> : children(from.data);
}
