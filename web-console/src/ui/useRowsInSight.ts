import { useLayoutEffect, useState } from "react";

const SPARE_ROWS = 10;

/** Which of `count` equally tall rows a scrolling element shows. The cost does not depend on `count`. */
export function useRowsInSight(scroller: HTMLElement | null, count: number, rowPixels: number) {
  const [topRow, setTopRow] = useState(0);
  const [fitting, setFitting] = useState(0);
  useLayoutEffect(() => {
    if (!scroller) return;
    const measure = () => {
      setTopRow(Math.floor(scroller.scrollTop / rowPixels));
      setFitting(Math.ceil(scroller.clientHeight / rowPixels));
    };
    const resizes = new ResizeObserver(measure);
    resizes.observe(scroller);
    scroller.addEventListener("scroll", measure, { passive: true });
    measure();
    return () => {
      resizes.disconnect();
      scroller.removeEventListener("scroll", measure);
    };
  }, [scroller, rowPixels]);
  const span = fitting + 2 * SPARE_ROWS;
  const start = Math.max(0, Math.min(topRow - SPARE_ROWS, count - span));
  return { start, end: Math.min(count, start + span), span };
}
