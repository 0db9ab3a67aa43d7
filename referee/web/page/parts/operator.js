// The operator key, which is asked for only once a server has wanted it.

import { call, randomId } from "./api.js";
import { field, input } from "./dom.js";

export function operator() {
  const key = input({ type: "password" });
  const element = Object.assign(field("Operator key", key), { hidden: true });

  async function create(method, request) {
    try {
      return await call(method, { ...request, requestId: randomId() }, key.value.trim());
    } catch (error) {
      if (error.code !== "unauthenticated") throw error;
      element.hidden = false;
      throw new Error("This server needs its operator key for that.");
    }
  }

  return { element, create };
}
