// The public API, called with the visitor's cookie.

import { addressOf, fetchPage } from "../pages/fresh.js";
import { say } from "./page.js";

const TIMEOUT_MS = 15_000;
const SIGNED_OUT = 401;
const KEPT_OUT = 403;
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

export async function call(method, path, body, { headers, ...options } = {}) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), TIMEOUT_MS);
  let response, answer;
  try {
    response = await fetch(addressOf(`/api/v1${path}`), {
      method,
      headers: {
        "Accept-Language": document.documentElement.lang,
        "Content-Type": "application/json",
        ...headers,
      },
      body: JSON.stringify(body),
      signal: patience.signal,
      ...options,
    });
    answer = await response.json();
  } catch {
    throw new Unreachable();
  }
  if (response.ok) return answer;
  if (response.status === SIGNED_OUT) location.assign(addressOf(`/sign-in?next=${encodeURI(location.pathname)}`));
  if (response.status === KEPT_OUT) fetchPage(location.href);
  const passing = response.status >= 500 || response.status === TOO_MANY_REQUESTS;
  throw passing ? new Unreachable() : new Refused(answer);
}
