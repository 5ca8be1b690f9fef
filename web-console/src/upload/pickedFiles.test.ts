import { expect, test } from "vitest";
import { pick } from "./pickedFiles";

async function picked(files: Record<string, string>) {
  const { name, files: sent } = await pick(
    Object.entries(files).map(([path, text]) => ({ path, content: new Blob([text]) })),
  );
  return { name, paths: sent.map(({ path }) => path) };
}

test("loose files are all sent, and named after the script", async () => {
  expect(await picked({ "strings.json": "{}", "Rush.ts": "", "maps.zip": "" })).toEqual({
    name: "Rush",
    paths: ["strings.json", "Rush.ts", "maps.zip"],
  });
});

test("a folder is sent without its pictures, its hidden files and the packages that nothing imports", async () => {
  expect(
    await picked({
      "My mode/src/index.ts": 'import { a } from "utils/events";',
      "My mode/cover.png": "",
      "My mode/.git/hooks/x.js": "",
      "My mode/node_modules/utils/events.js": "export * from '@scope/core'",
      "My mode/node_modules/@scope/core/index.js": "",
      "My mode/node_modules/typescript/lib.js": "",
    }),
  ).toEqual({
    name: "My mode",
    paths: ["src/index.ts", "node_modules/utils/events.js", "node_modules/@scope/core/index.js"],
  });
});
