export function addTo<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

/** Groups by a key, leaving out what has none. */
export function groupBy<Value, Key>(values: Iterable<Value>, keyOf: (value: Value) => Key | null): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (key !== null) addTo(groups, key, value);
  }
  return groups;
}

/** The first value of each key, in order. */
export const firstOfEach = <Value>(values: Iterable<Value>, keyOf: (value: Value) => string): Value[] =>
  [...groupBy(values, keyOf).values()].flatMap((same) => same.slice(0, 1));

/** Orders by code units, which is the same on every machine. */
export const compareText = (one: string, other: string): number => Number(one > other) - Number(one < other);

/** Works a value out when it is first asked for. */
export function once<Value>(compute: () => Value): () => Value {
  let known: { value: Value } | undefined;
  return () => {
    known ??= { value: compute() };
    return known.value;
  };
}

/** Works each answer out once. With `most`, it starts afresh at that many, so that a long-lived process stays small. */
export function remembering<Key, Value>(
  compute: (key: Key) => Value,
  most = Number.POSITIVE_INFINITY,
): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    const value = known.get(key);
    if (value !== undefined || known.has(key)) return value as Value;
    if (known.size >= most) known.clear();
    const computed = compute(key);
    known.set(key, computed);
    return computed;
  };
}

/** Keeps only the latest answer, for a question that is asked several times in a row. */
export function rememberingLast<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  let last: { key: Key; value: Value } | undefined;
  return (key) => {
    if (last === undefined || last.key !== key) last = { key, value: compute(key) };
    return last.value;
  };
}

/** Every match of a global pattern that matches no empty text. `matchAll` copies its pattern on each call, which is slow. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let found = pattern.exec(text); found; found = pattern.exec(text)) matches.push(found);
  return matches;
}
