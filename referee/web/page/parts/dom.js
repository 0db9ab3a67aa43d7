// Builds elements. A string only ever becomes a text node, so no name or message can turn into markup.

/** `tag` may carry classes, as in "p.note". A plain object first among the children sets properties. */
export function el(tag, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name || "div");
  element.classList.add(...classes.filter(Boolean));
  const { dataset, ...properties } = children[0]?.constructor === Object ? children.shift() : {};
  fill(element, children);
  Object.assign(element.dataset, dataset);
  return Object.assign(element, properties);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const button = (label, onclick, look = "") => el(`button.${look}`, { type: "button", onclick }, label);
export const field = (label, control) => el("label.field", el("span", label), control);
export const tick = (label, control) => el("label.tick", control, el("span", label));
export const checkbox = (checked = false) => el("input", { type: "checkbox", checked });
export const panel = (title, ...children) => el("section.panel", title && el("h2", title), children);
export const folded = (title, ...children) => el("details", el("summary", title), children);
export const trouble = (error) => el("p.trouble", { role: "alert" }, error.message);
export const listing = (names) => new Intl.ListFormat("en-GB").format(names);
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function input(properties = {}) {
  return el("input", { autocomplete: "off", autocapitalize: "off", spellcheck: false, ...properties });
}

/** For a line that may be wider than a phone. */
export function wrappingInput(properties) {
  const box = el("textarea.wrapping", { rows: 2, autocapitalize: "off", spellcheck: false, ...properties });
  box.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    box.form.requestSubmit();
  };
  return box;
}

/** Each choice is a value, or a value and its label. */
export function select(choices, value) {
  const pairs = choices.map((choice) => (Array.isArray(choice) ? choice : [choice, choice]));
  return el(
    "select",
    pairs.map(([key, label]) => el("option", { value: key, selected: key === value }, label)),
  );
}

export function grid(headings, rows) {
  const head = el(
    "thead",
    el(
      "tr",
      headings.map((heading) => el("th", heading)),
    ),
  );
  return el(
    ".scroll",
    el(
      "table",
      head,
      el(
        "tbody",
        rows.map((row) =>
          el(
            "tr",
            row.map((cell) => el("td", cell)),
          ),
        ),
      ),
    ),
  );
}

/** A handler that shows in `place` what `work` gives, or what went wrong. A slow answer never covers a later one. */
export function showing(place, work) {
  let latest = 0;
  return async (event) => {
    if (event?.type === "submit") event.preventDefault();
    const turn = ++latest;
    place.ariaBusy = "true";
    const content = await work(event).catch(trouble);
    if (turn !== latest) return;
    place.ariaBusy = null;
    fill(place, content);
  };
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function opener(label, onText) {
  const chooser = el("input.unseen", { type: "file" });
  chooser.onchange = async () => {
    const bytes = new Uint8Array(await chooser.files[0].arrayBuffer());
    // Notepad's "Unicode" is UTF-16, which File.text() would garble.
    const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8";
    chooser.value = "";
    onText(new TextDecoder(encoding).decode(bytes), bytes);
  };
  return el("label.button", label, chooser);
}
