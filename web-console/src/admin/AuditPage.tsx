import { ScrollText } from "lucide-react";
import { BY_CURSOR, type Schemas, useInfiniteQuery } from "../api/client";
import { Page } from "../ui/Page";
import { PagedTable } from "../ui/PagedTable";
import { Empty } from "../ui/States";
import type { Column } from "../ui/Table";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

const COLUMNS: Column<Schemas["AuditEntryView"]>[] = [
  { title: "When", width: 200, cell: ({ at }) => <span className="muted">{WHEN.format(new Date(at))}</span> },
  { title: "Who", width: 140, cell: ({ actorName }) => actorName },
  { title: "Action", width: 220, cell: ({ action }) => <code>{action}</code> },
  { title: "Detail", kind: "prose", cell: ({ detail }) => detail },
];

export function AuditPage() {
  const entries = useInfiniteQuery("get", "/api/v1/admin/audit", {}, BY_CURSOR);
  return (
    <Page title="Audit log" summary="What administrators did, newest first.">
      <div className="card">
        <PagedTable
          label="Audit log"
          query={entries}
          columns={COLUMNS}
          empty={
            <Empty icon={ScrollText} title="Nothing yet">
              Grants, suspensions, quotas, invitations and drains are recorded here.
            </Empty>
          }
        />
      </div>
    </Page>
  );
}
