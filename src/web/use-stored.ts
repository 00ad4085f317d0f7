import { useCallback, useState } from "react";

/** State that outlives a reload, where the browser allows. */
export function useStored(area: "localStorage" | "sessionStorage", name: string): [string, (value: string) => void] {
  const key = `atlas.${name}`;
  const [value, setValue] = useState(() => unlessRefused(() => window[area].getItem(key)) ?? "");
  const store = useCallback(
    (next: string) => {
      setValue(next);
      unlessRefused(() => (next ? window[area].setItem(key, next) : window[area].removeItem(key)));
    },
    [area, key],
  );
  return [value, store];
}

/** A browser may have its storage switched off, or full. */
export function unlessRefused<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
