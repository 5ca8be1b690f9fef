import type { LoadError } from "../api/client";
import { Button } from "./Button";
import { Loaded } from "./States";
import { Table, type TableProps } from "./Table";

export interface PagedQuery<T> {
  data: { pages: { items: T[] }[] } | undefined;
  error: LoadError | null;
  refetch: () => unknown;
  hasNextPage: boolean;
  isFetchingNextPage: boolean;
  fetchNextPage: () => unknown;
}

export const itemsOf = <T,>(query: PagedQuery<T>) => query.data?.pages.flatMap((page) => page.items) ?? [];

/** A list that the server gives a page at a time. */
export function PagedTable<T extends { id: string }>({
  query,
  ...table
}: { query: PagedQuery<T> } & Omit<TableProps<T>, "rows" | "rowKey">) {
  return (
    <Loaded query={query}>
      {() => (
        <>
          <Table {...table} rows={itemsOf(query)} rowKey={({ id }) => id} />
          <ShowMore query={query} />
        </>
      )}
    </Loaded>
  );
}

export function ShowMore({ query }: { query: PagedQuery<unknown> }) {
  return (
    query.hasNextPage && (
      <div className="card-foot">
        <Button small busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
          Show more
        </Button>
      </div>
    )
  );
}
