// The referee's API, by the Connect protocol in JSON.

const TRIES = 6;
const SILENT_SECONDS = 20;
const END_OF_STREAM = 2;

export class CallError extends Error {
  constructor({ code, message }) {
    super(message ?? code);
    this.code = code;
  }
}

export const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));
const backOff = (failures) => pause(Math.min(0.2 * 2 ** failures, 5));

/** crypto.randomUUID is missing on plain HTTP, which is what a club's Wi-Fi has. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function post(method, type, body, token, signal) {
  if (token && !/^[!-~]+$/.test(token)) throw new CallError({ message: "That is not a token or a key." });
  const headers = { "content-type": type, "connect-protocol-version": "1" };
  if (token) headers.authorization = `Bearer ${token}`;
  return fetch(`referee.v1.${method}`, { method: "POST", headers, body, signal });
}

/** Anything but the referee's own answer is the network's doing. */
function asCallError(error) {
  return error instanceof CallError
    ? error
    : new CallError({ code: "unavailable", message: "The referee cannot be reached." });
}

/** Repeats a call that got no answer, so one that changes something must have a requestId. */
export async function call(method, request = {}, token = "") {
  for (let failures = 1; ; failures++) {
    try {
      const response = await post(
        method,
        "application/json",
        JSON.stringify(request),
        token,
        AbortSignal.timeout(90_000),
      );
      const answer = await response.json();
      if (!response.ok) throw new CallError(answer);
      return answer;
    } catch (caught) {
      const error = asCallError(caught);
      if (error.code !== "unavailable" || failures === TRIES) throw error;
      await backOff(failures);
    }
  }
}

/** Each message of a stream is a byte of flags, four of length, and then JSON. */
async function* stream(method, request, token, signal) {
  const text = new TextEncoder().encode(JSON.stringify(request));
  const head = new DataView(new ArrayBuffer(5));
  head.setUint32(1, text.length);
  let [reader, buffer] = [null, new Uint8Array()];

  async function take(count) {
    while (buffer.length < count) {
      const { value, done } = await reader.read();
      if (done) throw new Error("The stream broke off.");
      const longer = new Uint8Array(buffer.length + value.length);
      longer.set(buffer);
      longer.set(value, buffer.length);
      buffer = longer;
    }
    const taken = buffer.slice(0, count);
    buffer = buffer.subarray(count);
    return taken;
  }

  try {
    reader = (await post(method, "application/connect+json", new Blob([head, text]), token, signal)).body.getReader();
    for (;;) {
      const header = new DataView((await take(5)).buffer);
      const message = JSON.parse(new TextDecoder().decode(await take(header.getUint32(1))));
      if (!(header.getUint8(0) & END_OF_STREAM)) yield message;
      else if (message.error) throw new CallError(message.error);
      else return;
    }
  } catch (error) {
    throw asCallError(error);
  }
}

/** Reads a stream to its end, and opens it again with a fresh `request()` whenever it breaks. */
export async function follow(method, request, token, signal, onMessage) {
  for (let failures = 1; !signal.aborted; failures++) {
    // A phone that has slept is not told that its connection is dead, so a long silence counts as a break.
    const attempt = new AbortController();
    const giveUp = () => attempt.abort();
    let silence = setTimeout(giveUp, SILENT_SECONDS * 1000);
    signal.addEventListener("abort", giveUp, { signal: attempt.signal });
    try {
      for await (const message of stream(method, request(), token, attempt.signal)) {
        failures = 0;
        clearTimeout(silence);
        silence = setTimeout(giveUp, SILENT_SECONDS * 1000);
        await onMessage(message);
      }
      return;
    } catch (error) {
      if (!["unavailable", "resource_exhausted"].includes(error.code)) throw error;
      if (attempt.signal.aborted) failures = 0;
    } finally {
      clearTimeout(silence);
      giveUp();
    }
    await backOff(failures);
  }
}
