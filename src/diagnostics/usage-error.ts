/** Wrong use or a faulty environment. The command line prints the message as one line and exits with 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}
