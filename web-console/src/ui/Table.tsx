import type { Key, ReactNode } from "react";

export interface Column<T> {
  title: string;
  cell: (row: T) => ReactNode;
  /** `end` right-aligns figures, `actions` does so under a hidden title, and `prose` wraps long text. */
  kind?: "end" | "actions" | "prose";
  /** Fixes the width, so that live figures do not shift their neighbours. */
  width?: number;
}

export interface TableProps<T> {
  label: string;
  columns: Column<T>[];
  rows: readonly T[];
  rowKey: (row: T) => Key;
  empty: ReactNode;
}

const classOf = ({ kind }: { kind?: string }) => (kind === "actions" ? "end" : kind);

export function TableHead<T>({ columns }: { columns: Column<T>[] }) {
  return (
    <thead>
      <tr>
        {columns.map((column) => (
          <th key={column.title} className={classOf(column)} style={{ width: column.width }}>
            {column.kind === "actions" ? <span className="unseen">{column.title}</span> : column.title}
          </th>
        ))}
      </tr>
    </thead>
  );
}

export function TableCells<T>({ columns, row }: { columns: Column<T>[]; row: T }): ReactNode {
  return columns.map((column) => (
    <td key={column.title} className={classOf(column)}>
      {column.cell(row)}
    </td>
  ));
}

export function Table<T>({ label, columns, rows, rowKey, empty }: TableProps<T>) {
  if (rows.length === 0) return empty;
  return (
    <div className="table-scroll">
      <table className="table" aria-label={label}>
        <TableHead columns={columns} />
        <tbody>
          {rows.map((row) => (
            <tr key={rowKey(row)}>
              <TableCells columns={columns} row={row} />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
