// A text box with numbered lines and marks. The box itself is clear, and lies over a copy that is styled.

import { el, fill } from "../parts/dom.js";

export function editor(onEdit) {
  const copy = el(".lines", { ariaHidden: "true" });
  const box = el("textarea", { ariaLabel: "The variant file", spellcheck: false, autocapitalize: "off" });

  function styled(line, column) {
    if (column) {
      const [, before, word, after] = line.match(new RegExp(`^(.{0,${column - 1}})(\\S*)(.*)$`, "su"));
      return el(".wrong", before, el("mark", word), after);
    }
    const [, key, rest] = line.match(/^([^#:]*:(?= |$))?(.*)$/s);
    return el(/^\s*#/.test(line) ? ".comment" : "", key && el("b", key), rest);
  }

  function mark(problems) {
    const columns = new Map(problems.map(({ line, column }) => [line, column || 1]));
    fill(
      copy,
      box.value.split("\n").map((line, index) => styled(line, columns.get(index + 1))),
    );
  }

  function goTo({ line, column }) {
    const start = box.value
      .split("\n")
      .slice(0, line - 1)
      .reduce((sum, each) => sum + each.length + 1, 0);
    box.focus({ preventScroll: true });
    box.setSelectionRange(start + column - 1, start + column - 1);
    copy.children[line - 1]?.scrollIntoView({ block: "center" });
  }

  box.oninput = () => {
    mark([]);
    onEdit(box.value);
  };

  return {
    element: el(".editor", el("", copy, box)),
    mark,
    goTo,
    get text() {
      return box.value;
    },
    set text(text) {
      box.value = text;
      box.oninput();
    },
  };
}

/** The file with one option set, on the line that has it or suggests it. Everything else stays as written. */
export function withOption(text, name, value) {
  const lines = text.split("\n");
  let start = lines.findIndex((line) => /^options:/i.test(line));
  if (start < 0) start = lines.push("options:") - 1;
  if (!/^options:\s*(#.*)?$/i.test(lines[start]))
    throw new Error('To use this form, put each option on its own line under "options:".');
  const length = lines.slice(start + 1).findIndex((line) => /^[^\s#]/.test(line));
  const section = lines.slice(start + 1, length < 0 ? undefined : start + 1 + length);
  const indent = section.map((line) => line.match(/^( +)[^\s#]/)?.[1]).find(Boolean) ?? "  ";
  const places = [`${indent}${name}:`, `#  ${name}:`].map((key) => section.findIndex((line) => line.startsWith(key)));
  const at = places.find((place) => place >= 0);
  if (section[at]?.trim() === `${name}:`) throw new Error(`The file itself declares "${name}", so change it there.`);
  const scalar = /^[\w (),.*+<>=-]+$/.test(value) ? value : JSON.stringify(value);
  lines.splice(start + 1 + (at ?? 0), at === undefined ? 0 : 1, `${indent}${name}: ${scalar}`);
  return lines.join("\n");
}
