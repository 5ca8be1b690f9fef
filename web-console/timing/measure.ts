import type { Locator, Page } from "@playwright/test";

const WATCH_MILLIS = 4000;
const SCROLL_PIXELS_A_FRAME = 20;

/** Opens the page, waits until it is `shown`, and prints how its frames go, while `scroller` scrolls if there is one. */
export async function measure(page: Page, path: string, shown: Locator, scroller?: Locator) {
  const startMillis = performance.now();
  await page.goto(path);
  await shown.waitFor();
  const shownMillis = performance.now() - startMillis;

  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const gaps = await (scroller ?? page.locator("body")).evaluate(frameGaps, {
    millis: WATCH_MILLIS,
    pixels: scroller ? SCROLL_PIXELS_A_FRAME : 0,
  });
  const { metrics } = await devTools.send("Performance.getMetrics");
  const cpuMillis = 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);

  const cells = [
    `${shownMillis.toFixed(0)} ms`,
    ((1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap)).toFixed(0),
    `${(cpuMillis / gaps.length).toFixed(1)} ms`,
    `${Math.max(...gaps).toFixed(0)} ms`,
  ];
  console.log(cells.join(" | "));
}

/** Runs in the page. It scrolls on to the element's end, and back. */
async function frameGaps(element: Element, { millis, pixels }: { millis: number; pixels: number }) {
  const nextFrame = () => new Promise<number>(requestAnimationFrame);
  const gaps: number[] = [];
  const first = await nextFrame();
  for (let last = first, step = pixels; last - first < millis; ) {
    const before = element.scrollTop;
    element.scrollTop += step;
    if (element.scrollTop === before) step = -step;
    const now = await nextFrame();
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}
