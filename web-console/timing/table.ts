import type { Reporter, TestCase, TestError, TestResult } from "@playwright/test/reporter";

/** Prints what each measurement printed as a row of one Markdown table. */
export default class Table implements Reporter {
  onBegin() {
    console.log("\n| Page | Shown in | Frames a second | Main thread's CPU a frame | Longest frame |");
    console.log("|---|---|---|---|---|");
  }

  onTestEnd({ title }: TestCase, { stdout, errors }: TestResult) {
    console.log(`| ${title} | ${stdout.join("").trim()} |`);
    errors.forEach(this.onError);
  }

  onError(error: TestError) {
    console.error(error.message);
  }
}
