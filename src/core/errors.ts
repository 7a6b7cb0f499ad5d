// Failures that the user can mend, as opposed to broken invariants.
import type { Place, Problem } from './report';

export class InputError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly place?: Place,
  ) {
    super(message);
  }

  /** The error as the user sees it, with the file and the line in front. */
  toProblem(fileName: string): Problem {
    const where = this.place ? `${fileName}, line ${this.place.line}` : fileName;
    return { code: this.code, message: `${where}: ${this.message}`, ...this.place };
  }
}
