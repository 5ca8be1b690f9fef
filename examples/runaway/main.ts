// Runs well for five seconds, then loops for ever. The time budget disables it, and the match plays on.

export async function OnGameModeStarted(): Promise<void> {
  for (let seconds = 5; seconds > 0; seconds--) {
    console.log(`Running away in ${seconds}`);
    await mod.Wait(1);
  }
  waitForFullServer();
}

/** The mistake: nobody can join while this runs. It should `await mod.Wait(1)` each time round. */
function waitForFullServer(): void {
  while (mod.CountOf(mod.AllPlayers()) < 128) {
    // Not yet.
  }
}
