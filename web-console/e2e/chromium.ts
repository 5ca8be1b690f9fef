import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** `TICKHOST_CHROMIUM`, else a Chromium on the PATH, else Playwright's own, which is downloaded if it is missing. */
export function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
  const found = process.env.TICKHOST_CHROMIUM || onPath;
  if (found) return found;
  if (!existsSync(chromium.executablePath())) {
    spawnSync("npx", ["playwright", "install", "--no-shell", "chromium"], { stdio: "inherit" });
  }
  if (existsSync(chromium.executablePath())) return chromium.executablePath();
  throw new Error("The browser tests need Chromium. Install it (apt-get install chromium), or set TICKHOST_CHROMIUM.");
}
