import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** Starts the whole platform as a user would, tells the tests where it is, and gives the function that stops it. */
export default async function startStack() {
  const folder = await mkdtemp(join(tmpdir(), "tickhost-console-"));
  // Under root, PostgreSQL runs as another user, who must be able to reach its files.
  await chmod(folder, 0o755);
  const data = join(folder, "data");
  const up = spawn(join(import.meta.dirname, "../../tickhost"), ["up", "--port", "0", "--data", data], {
    stdio: ["ignore", "pipe", "inherit"],
    env: { ...process.env, TICKHOST_QUALIFYING_LENGTH: "3s" },
  });
  const exit = once(up, "exit");

  let link: string | undefined;
  for await (const line of createInterface(up.stdout)) {
    link = /http\S+\/sign-in#\S+/.exec(line)?.[0];
    if (link) break;
  }
  if (!link) throw new Error("`tickhost up` stopped without printing a sign-in link.");
  up.stdout.resume();
  process.env.E2E_SIGN_IN_LINK = link;
  process.env.E2E_ADMIN_TOKEN = (await readFile(join(data, "admin-token"), "utf8")).trim();

  return async () => {
    up.kill("SIGTERM");
    await exit;
    await rm(folder, { recursive: true });
  };
}
