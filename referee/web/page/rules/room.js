// Rules: write a house variant, read its sheet, and try it out.

import { call, pause } from "../parts/api.js";
import { button, download, el, field, fill, opener, panel, plural, showing, trouble } from "../parts/dom.js";
import { keep, recall } from "../parts/memory.js";
import { optionsForm, variantChooser } from "../parts/variants.js";
import { banner } from "../parts/verdicts.js";
import { editor, withOption } from "./editor.js";
import { seating } from "./seating.js";
import { ruleSheet } from "./sheet.js";

const FILE = "house-rules.yaml";
const TYPING_SECONDS = 0.4;

export async function rulesRoom() {
  const chooser = await variantChooser(recall("parent") ?? recall("variant"));
  const [options, report, page] = [el(""), el(".report"), el("")];
  const file = editor((text) => {
    keep("draft", text);
    check();
  });
  let [isChecking, shownOptions] = [false, []];

  // One check at a time, since the server has few workers. Text typed meanwhile is checked next.
  async function check() {
    report.ariaBusy = "true";
    if (isChecking) return;
    isChecking = true;
    for (let text; text !== file.text;) {
      text = file.text;
      await pause(TYPING_SECONDS);
      if (text === file.text) await inspect(text).catch((error) => fill(report, trouble(error)));
    }
    isChecking = false;
    report.ariaBusy = null;
  }

  async function inspect(text) {
    const { sound, problems, notes } = await call("VariantService/CheckVariant", { text, name: FILE });
    if (text !== file.text) return;
    file.mark(problems.filter((problem) => problem.file === FILE));
    const heading = sound ? "The file is sound" : plural(problems.length, "problem");
    fill(report, banner(sound ? "good" : "bad", heading, [...problems, ...notes].map(finding)));
    // A file that cannot be played may still load, and its form is then the way to put an option right.
    const { variant } = await call("VariantService/DescribeVariant", { variantText: text }).catch((error) => {
      if (sound) throw error;
      return {};
    });
    if (!variant) return;
    const isCurrent = JSON.stringify(variant.options) === JSON.stringify(shownOptions);
    if (text !== file.text || isCurrent) return;
    shownOptions = variant.options;
    // In the file's order, which has the game's own options before those that every game has.
    const place = ({ name }) => `${text} ${name}:`.indexOf(` ${name}:`);
    fill(
      options,
      optionsForm(
        [...shownOptions].sort((a, b) => place(a) - place(b)),
        setOption,
      ),
    );
  }

  function finding(problem) {
    const place =
      problem.file === FILE ? button(`Line ${problem.line}`, () => file.goTo(problem), "link") : el("b", problem.file);
    return el("p", place, " ", problem.message);
  }

  function setOption(name, value) {
    try {
      file.text = withOption(file.text, name, value);
      shownOptions.find((option) => option.name === name).value = value;
      open("File");
    } catch (error) {
      fill(report, trouble(error));
    }
  }

  const pages = {
    File: async () => [report, file.element],
    "Rule sheet": async () => ruleSheet(await call("VariantService/ExplainVariant", { variantText: file.text })),
    Play: async () => {
      const { variant } = await call("VariantService/DescribeVariant", { variantText: file.text });
      return seating(file.text, variant.summary.playerCounts);
    },
  };
  const tabs = Object.keys(pages).map((name) => button(name, () => open(name), "tab"));
  const open = showing(page, (name) => {
    for (const tab of tabs) tab.ariaPressed = String(tab.textContent === name);
    return pages[name]();
  });

  async function start() {
    const isEdited = file.text && file.text !== recall("starter");
    if (isEdited && !confirm("Start again, and lose your changes?")) return (chooser.value = recall("parent"));
    const { text } = await call("VariantService/DraftVariant", { parent: keep("parent", chooser.value), name: FILE });
    load(keep("starter", text));
  }

  function load(text) {
    shownOptions = [];
    fill(options);
    file.text = text;
    open("File");
  }

  chooser.onchange = () => start().catch((error) => fill(report, trouble(error)));
  if (recall("draft")) load(recall("draft"));
  else await start();
  const buttons = el(
    ".buttons",
    opener("Open a file", load),
    button("Download", () => download(FILE, file.text)),
  );
  return el(
    ".room.workshop",
    panel("Your club's rules", field("Start from", chooser), buttons),
    el("section.panel.desk", el(".tabs", tabs), page),
    panel("Options", options),
  );
}
