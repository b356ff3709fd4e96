export type JsonObject = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value, or the parser's account of the fault and its offset, where the parser gives one. */
export function parseJson(text: string): { value: unknown } | { fault: string; offset: number | undefined } {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    const { message } = error as SyntaxError;
    const offset = / at position (\d+)/.exec(message)?.[1];
    const fault = message.replace(/( in JSON)? at position \d+.*$/s, '').replace(/\s+/g, ' ');
    return { fault, offset: offset === undefined ? undefined : Number(offset) };
  }
}
