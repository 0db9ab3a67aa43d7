// What this browser keeps between visits. Where it allows no storage, things last until the page is closed.

const held = new Map();

export function recall(key) {
  try {
    return held.get(key) ?? JSON.parse(localStorage.getItem(key)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(key, value) {
  held.set(key, value);
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // `held` has it.
  }
  return value;
}
