import type { ReactNode } from "react";

export const Logo = (): ReactNode => (
  <span className="logo">
    <svg viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="7" />
      <path d="M9 24 16 8l7 16M7 19.5c6-2.4 12-2.4 18 0" />
    </svg>
    Atlas
  </span>
);
