const MOST_REMEMBERED = 20_000;

/** A pure function of a short text, which works each answer out once. It starts afresh when it holds many. */
export function remembering<Value>(derive: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      if (known.size >= MOST_REMEMBERED) known.clear();
      value = derive(text);
      known.set(text, value);
    }
    return value;
  };
}
