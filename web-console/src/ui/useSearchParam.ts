import { useLocation, useSearchParams } from "react-router";

/** A view's setting kept in the address, so that a link or a reload brings the same view back. */
export function useSearchParam(name: string, fallback = ""): [string, (value: string) => void] {
  const [params, setParams] = useSearchParams();
  const { state } = useLocation();
  const set = (value: string) => {
    // Read from the address, not from this render, so that two settings changed together both stay.
    const next = new URLSearchParams(location.search);
    if (value === fallback) next.delete(name);
    else next.set(name, value);
    setParams(next, { replace: true, state });
  };
  return [params.get(name) ?? fallback, set];
}
