// Choosing a variant, and a form for its options.

import { call } from "./api.js";
import { checkbox, el, field, input, select, tick } from "./dom.js";

export async function variantChooser(chosen) {
  const { variants } = await call("VariantService/ListVariants");
  const families = [...new Set(variants.map((variant) => variant.family))].sort();
  const option = ({ name, title }) => el("option", { value: name, selected: name === chosen }, title);
  const group = (family) => variants.filter((variant) => variant.family === family).map(option);
  return el(
    "select",
    families.map((family) => el("optgroup", { label: family || "other" }, group(family))),
  );
}

function control({ name, sort, value, choices }, onChange) {
  const label = name.replaceAll("_", " ");
  if (sort === "flag" && ["yes", "no"].includes(value)) {
    const box = checkbox(value === "yes");
    box.onchange = () => onChange(name, box.checked ? "yes" : "no");
    return tick(label, box);
  }
  // A number may be given by a phrase, so its box takes any text.
  const box = choices.includes(value) ? select(choices, value) : input({ value });
  box.onchange = () => onChange(name, box.value);
  return field(label, box);
}

export function optionsForm(options, onChange) {
  return el(
    ".options",
    options.map((option) => el("", control(option, onChange), el("small", option.about))),
  );
}
