export class HanoiError extends Error {
  name = "HanoiError";

  constructor(kind, message, reason) {
    super(message);
    this.kind = kind;
    this.reason = reason ?? null;
  }
}

export function refuse(message) {
  throw new HanoiError("invalid_argument", message);
}
