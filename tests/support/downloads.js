import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { DIST } from "./server.js";

export const downloadPath = (name) => join(DIST, "downloads", name);

/** Each file's text, by name. */
export const unzip = (path) =>
  Object.fromEntries(Object.entries(unzipSync(readFileSync(path))).map(([name, bytes]) => [name, strFromU8(bytes)]));

export const framing = (source, attributes = "") =>
  `<!doctype html><html lang="en"><title>Lesson</title><body style="margin:0">
   <iframe src="${source}" title="Game" style="display:block;width:100%;height:450px;border:0" ${attributes}></iframe>`;
