// An LMS page around scorm-again, with the checks that it is too lenient to make.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { downloadPath, unzip } from "../support/downloads.js";
import { expect } from "../support/fixtures.js";

const RUNTIME = readFileSync(createRequire(import.meta.url).resolve("scorm-again/scorm12"));

/** Runs in the LMS's page. `window.lms` is what the test sees and sets. */
function launch(cmi, habits) {
  const runtime = new window.Scorm12API({ logLevel: 5 });
  runtime.loadFromJSON(cmi);
  const lms = (window.lms = { ...habits, calls: [], faults: [], committed: cmi });
  const fault = (isWrong, what) => isWrong && lms.faults.push(what);
  const checked = (method) => (element, value) => {
    fault(lms.calls.includes("LMSFinish"), `${method} after LMSFinish`);
    lms.calls.push(method === "LMSSetValue" ? element : method);
    if (lms.refuses?.includes(method) || lms.refuses?.includes(`${method} ${element}`)) {
      lms.error = "101";
      return method === "LMSGetValue" ? "" : "false";
    }
    if (method === "LMSSetValue") {
      if (element === "cmi.comments" && lms.appends) value = runtime.cmi.comments + value;
      fault(typeof value !== "string" || value.length > 4096, `${element} is not text of up to 4,096 characters`);
      fault(element === "cmi.core.session_time" && !/^\d{2,4}:[0-5]\d:[0-5]\d$/.test(value), `the time ${value}`);
    }
    const answer = runtime[method](element, value);
    lms.error = runtime.LMSGetLastError();
    fault(lms.error !== "0", `error ${lms.error} from ${method} ${element}`);
    if (method === "LMSCommit") {
      const { core, suspend_data, comments } = JSON.parse(JSON.stringify(runtime.renderCMIToJSONObject().cmi));
      const { student_name, lesson_status, score, exit, session_time } = core;
      lms.committed = { core: { student_name, lesson_status, score }, suspend_data, comments };
      lms.session = { exit, session_time };
    }
    return answer;
  };
  const methods = ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"];
  window.API = { ...Object.fromEntries(methods.map((method) => [method, checked(method)])), LMSGetLastError: () => lms.error };
}

export const pupil = (student_name) => ({ core: { student_name, lesson_status: "not attempted" } });

/** Opens a package two frames down, as Moodle and Canvas do. */
export async function openScorm(page, school, zip, cmi, habits = {}) {
  const frame = (source) => `<body style="margin:0"><iframe src="${source}" style="width:100%;height:600px;border:0"></iframe>`;
  const sco = school.at("/sco/index.html", unzip(zip.includes("/") ? zip : downloadPath(zip))["index.html"]);
  const script = `(${launch})(...${JSON.stringify([cmi, habits]).replaceAll("<", "\\u003c")})`;
  const runtime = school.at("/runtime.js", RUNTIME, { "content-type": "text/javascript" });
  await page.goto(school.at("/", `<!doctype html><script src="${runtime}"></script><script>${script}</script>${frame(school.at("/player", frame(sco)))}`));
  return page.frameLocator("iframe").frameLocator("iframe");
}

export const committed = (page) => page.evaluate(() => window.lms.committed);

/** Leaves the activity, and gives what the LMS then holds. */
export async function closeScorm(page) {
  await page.evaluate(() => (document.querySelector("iframe").src = "about:blank"));
  await page.waitForFunction(() => window.lms.calls.includes("LMSFinish"));
  const lms = await page.evaluate(() => window.lms);
  expect(lms.faults).toEqual([]);
  expect(lms.session.exit).toBe("suspend");
  expect(lms.calls).toContain("cmi.core.session_time");
  return lms.committed;
}
