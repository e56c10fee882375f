// The public API, called with the visitor's cookie.

import { say } from "./page.js";

const TIMEOUT_MS = 15_000;
const TOO_MANY_REQUESTS = 429;
export const CONFLICT = 409;

/** The server said no, and `message` is its reason, in the page's language. */
export class Refused extends Error {
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
    this.status = problem.status;
  }
}

/** No answer, or one that means "later". The same request may well work in a moment. */
export class Unreachable extends Error {
  constructor() {
    super(say("unreachable"));
  }
}

export async function call(method, path, body, options = {}) {
  let response, answer;
  try {
    response = await fetch(`/api/v1${path}`, {
      method,
      headers: {
        "Accept-Language": document.documentElement.lang,
        "Content-Type": "application/json",
      },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...options,
    });
    answer = await response.json();
  } catch {
    throw new Unreachable();
  }
  if (response.ok) return answer;
  const passing = response.status >= 500 || response.status === TOO_MANY_REQUESTS;
  throw passing ? new Unreachable() : new Refused(answer);
}
