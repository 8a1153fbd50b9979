// Export and import, in the format that the terminal has.
import * as api from "../lib/api.js";
import { button, download, el } from "../lib/dom.js";

/** Well within a request's limit, even where each character takes four bytes. */
const PART_LENGTH = 400_000;

/** Saves the games as a file, and gives a sentence that says so. */
export async function exportGames() {
  const { text, left_out } = await api.exportGames();
  download(new Blob([text], { type: "application/octet-stream" }), "keypeg-games.jsonl");
  return ["Your games are in keypeg-games.jsonl.", ...left_out].join(" ");
}

/** Unlike `file.text()`, this heeds a byte-order mark. @type {(file: File) => Promise<string>} */
const read = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new api.Refusal("That file cannot be read. Choose it again."));
    reader.readAsText(file);
  });

/** @param {File} file */
async function load(file) {
  const parts = [{ text: "", lines_before: 0 }];
  (await read(file)).split("\n").forEach((line, lines_before) => {
    if (parts[parts.length - 1].text.length + line.length > PART_LENGTH)
      parts.push({ text: "", lines_before });
    parts[parts.length - 1].text += `${line}\n`;
  });
  for (const part of parts) await api.importGames({ ...part, check: true });
  let [added, updated, known] = [0, 0, 0];
  for (const part of parts) {
    const done = await api.importGames({ ...part, check: false });
    [added, updated, known] = [
      added + done.added,
      updated + done.updated,
      known + done.already_here,
    ];
  }
  const { warning } = await api.game();
  return `${added} added, ${updated} updated, ${known} already here. ${warning ?? ""}`;
}

/** @param {() => Promise<void>} afterImport */
export function transferControls(afterImport) {
  const note = el("p", { role: "status" });
  const tell = (/** @type {Promise<string>} */ work) =>
    work.then(
      (news) => ([note.textContent, note.className] = [news, "news"]),
      (error) => ([note.textContent, note.className] = [api.reasonOf(error), "error"]),
    );
  const picker = el("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    picker.value = "";
    if (file) tell(load(file).finally(afterImport));
  });
  const buttons = [
    button({}, () => tell(exportGames()), "Export"),
    button({}, () => picker.click(), "Import"),
  ];
  const why = el("span", { class: "muted" }, "For a backup, or another device");
  return el("div", { class: "stack" }, el("div", { class: "line" }, ...buttons, why, picker), note);
}
