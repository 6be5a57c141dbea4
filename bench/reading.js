// How hard the English is to read. It needs no browser.
import { readFileSync, readdirSync } from "node:fs";
import { FluentResource } from "@fluent/bundle";
import { flesch } from "flesch";
import { fleschKincaid } from "flesch-kincaid";
import { syllable } from "syllable";
import { GAMES, report } from "./measure.js";

const ENGLISH = new URL("../locales/en/", import.meta.url);
const SHARED = ["common", "play", "review", "saves", "room", "lms", "home", "loader", "reading", "another-go"];
/** The American school grade of a twelve-year-old. */
const TARGET_GRADE = 6;

/** @typedef {FluentResource["body"][number]["value"]} Pattern */

/**
 * A message with the default variant of each selector, and one plain word for any other placeable.
 * @type {(pattern: Pattern) => string}
 */
function plainText(pattern) {
  if (typeof pattern === "string") return pattern;
  const parts = (pattern ?? []).map((part) => {
    if (typeof part === "string") return part;
    return part.type === "select" ? plainText(part.variants[part.star].value) : "thing";
  });
  return parts.join("");
}

/** @type {(file: string) => string[]} */
function messagesOf(file) {
  const { body } = new FluentResource(readFileSync(new URL(`${file}.ftl`, ENGLISH), "utf8"));
  return body.map(({ value }) => plainText(value));
}

/** @type {(text: string) => string[]} */
const wordsOf = (text) => text.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word));

/**
 * Labels and headings are left out, because they would count as very short sentences.
 * @type {(message: string) => boolean}
 */
const isProse = (message) => wordsOf(message).length > 2 && /[.!?]["'”)]?$/.test(message);

/** @type {(message: string) => string[]} */
const sentencesOf = (message) => message.split(/(?<=[.!?]["'”)]?)\s+/);

/**
 * A number in digits counts as one syllable.
 * @type {(word: string) => number}
 */
const syllablesOf = (word) => Math.max(1, word.split("-").reduce((sum, part) => sum + syllable(part), 0));

/** @type {(name: string, files: string[]) => void} */
function reportReading(name, files) {
  const messages = files.flatMap(messagesOf);
  const sentences = messages.filter(isProse).flatMap(sentencesOf).map(wordsOf);
  const words = sentences.flat();
  const counts = { sentence: sentences.length, word: words.length, syllable: words.reduce((sum, word) => sum + syllablesOf(word), 0) };
  report(`${name}: words in all`, messages.flatMap(wordsOf).length, "");
  report(`${name}: Flesch-Kincaid grade level`, fleschKincaid(counts), "", TARGET_GRADE);
  report(`${name}: Flesch reading ease`, flesch(counts), "");
  report(`${name}: words in the longest sentence`, Math.max(...sentences.map(({ length }) => length)), "");
}

/** @type {() => void} */
export function measureReading() {
  console.log("\nReading");
  const files = readdirSync(ENGLISH).map((file) => file.replace(/\.ftl$/, ""));
  // A pack's file is named after its game, as court-babylon is.
  for (const game of GAMES) reportReading(game, files.filter((file) => file.split("-")[0] === game));
  reportReading("shared screens", SHARED);
}
