import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

export default defineConfig({ ...tests, testDir: ".", globalSetup: "../e2e/stack.ts", reporter: "./table.ts" });
