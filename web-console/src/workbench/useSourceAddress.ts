import { useMemo } from "react";
import { useLocation, useSearchParams } from "react-router";
import type { Position } from "../editor/types";

const PLACE_PARAMS = ["file", "line", "column", "block"];

/** The file, line or block that the address points at, and the means to point elsewhere. */
export function useSourceAddress() {
  const [params, setParams] = useSearchParams();
  const { state } = useLocation();
  const [file, line, column, block] = PLACE_PARAMS.map((name) => params.get(name));

  // Each jump brings a new `state`, so following the same link twice moves the caret twice.
  // biome-ignore lint/correctness/useExhaustiveDependencies: `state` and `file` are there to give a new identity
  const target = useMemo(
    () => ({
      position: Number(line) > 0 ? { line: Number(line), column: Number(column) || 1 } : undefined,
      block: block ? { blockId: block } : undefined,
    }),
    [file, line, column, block, state],
  );

  function change(values: Record<string, string | number | undefined>, newState = state) {
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(values)) {
      if (value === undefined) next.delete(name);
      else next.set(name, String(value));
    }
    setParams(next, { replace: true, state: newState });
  }

  const jump = (values: Record<string, string | number>) =>
    change({ ...Object.fromEntries(PLACE_PARAMS.map((name) => [name, undefined])), ...values }, {});
  const goTo = (path: string, position?: Position) => jump({ file: path, ...position });

  return { file, ...target, matchId: params.get("match") ?? "", change, jump, goTo };
}
