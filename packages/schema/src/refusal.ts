/** Work that cannot be done as asked. The message names the cause and the remedy, and is fit to show as it is. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}

/** Gives the refusal in place of the result, for callers that report it and go on. Any other error is a bug. */
export function attempt<Result>(work: () => Result): Result | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
