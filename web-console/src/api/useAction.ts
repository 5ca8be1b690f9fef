import { useMutation, useQueryClient } from "@tanstack/react-query";

/** Runs a change on the server, then refreshes whatever is on screen: no view has to know what a change touches. */
export function useAction<Result, Argument = void>(action: (argument: Argument) => Promise<Result>) {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: action,
    onSuccess: () => {
      queries.invalidateQueries();
    },
  });
}
