export type JsonObject = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** With å as one character in every key and text, as in a cell. It does not recurse, since the depth is not yet checked. */
function composed(value: unknown): unknown {
  const pending: Record<string, unknown>[] = [];
  const compose = (item: unknown): unknown => {
    if (typeof item === 'string') return item.normalize();
    if (typeof item !== 'object' || item === null) return item;
    const copy = isObject(item)
      ? Object.fromEntries(Object.entries(item).map(([key, own]) => [key.normalize(), own]))
      : item;
    pending.push(copy as Record<string, unknown>);
    return copy;
  };
  const result = compose(value);
  for (const holder of pending) for (const key of Object.keys(holder)) holder[key] = compose(holder[key]);
  return result;
}

/** The value, or the parser's account of the fault and its offset, where the parser gives one. */
export function parseJson(text: string): { value: unknown } | { fault: string; offset: number | undefined } {
  try {
    return { value: composed(JSON.parse(text)) };
  } catch (error) {
    const { message } = error as SyntaxError;
    const offset = / at position (\d+)/.exec(message)?.[1];
    const fault = message.replace(/( in JSON)? at position \d+.*$/s, '').replace(/\s+/g, ' ');
    return { fault, offset: offset === undefined ? undefined : Number(offset) };
  }
}
