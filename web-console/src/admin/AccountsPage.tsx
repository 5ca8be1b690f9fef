import { useState } from "react";
import { useAccount } from "../account/session";
import { api, BY_CURSOR, bodyOf, byId, type Schemas, useInfiniteQuery } from "../api/client";
import { ActionButton } from "../ui/ActionButton";
import { Badge } from "../ui/Badge";
import { Card } from "../ui/Card";
import { FormDialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { bytes, capitalized, count } from "../ui/format";
import { Meter } from "../ui/Meter";
import { Page } from "../ui/Page";
import { PagedTable } from "../ui/PagedTable";
import { ReasonDialog } from "../ui/ReasonDialog";
import { SecretDialog } from "../ui/SecretDialog";
import type { Column } from "../ui/Table";
import { Time } from "../ui/Time";
import { InvitationsCard, RoleField } from "./InvitationsCard";

type Account = Schemas["AccountView"];

const MIB = 2 ** 20;

const COLUMNS: Column<Account>[] = [
  {
    title: "Name",
    cell: ({ name, suspendedReason }) => (
      <span className="row" title={suspendedReason ?? undefined}>
        <strong className="clip">{name}</strong>
        {suspendedReason && <Badge tone="bad">Suspended</Badge>}
      </span>
    ),
  },
  { title: "Role", cell: ({ role }) => capitalized(role) },
  { title: "Matches at once", kind: "end", cell: ({ maxMatches }) => count(maxMatches) },
  {
    title: "Storage",
    cell: ({ storageBytes, maxStorageBytes }) => (
      <Meter value={storageBytes} limit={maxStorageBytes}>
        {bytes(storageBytes)} of {bytes(maxStorageBytes)}
      </Meter>
    ),
  },
  { title: "Joined", cell: ({ createdAt }) => <Time at={createdAt} /> },
  { title: "Actions", kind: "actions", cell: (account) => <AccountActions account={account} /> },
];

export function AccountsPage() {
  const accounts = useInfiniteQuery("get", "/api/v1/admin/accounts", {}, BY_CURSOR);
  return (
    <Page title="Accounts" summary="Who may use this platform, and how much of it.">
      <Card title="All accounts">
        <PagedTable label="Accounts" query={accounts} columns={COLUMNS} empty={null} />
      </Card>
      <InvitationsCard />
    </Page>
  );
}

function AccountActions({ account }: { account: Account }) {
  const isSelf = useAccount().id === account.id;
  const [resetLink, setResetLink] = useState<string>();
  const target = byId(account.id);

  async function save({ maxMatches, storageMib, role }: Record<string, string>) {
    const body = { maxMatches: Number(maxMatches), maxStorageBytes: Math.round(Number(storageMib) * MIB) };
    if (body.maxMatches !== account.maxMatches || body.maxStorageBytes !== account.maxStorageBytes) {
      await api.PUT("/api/v1/admin/accounts/{id}/quotas", { ...target, body });
    }
    if (role && role !== account.role) {
      await api.PUT("/api/v1/admin/accounts/{id}/role", { ...target, body: { role: role as Account["role"] } });
    }
  }

  return (
    <span className="row">
      {isSelf ? null : account.suspendedReason ? (
        <ActionButton small action={() => api.DELETE("/api/v1/admin/accounts/{id}/suspension", target)}>
          Reinstate
        </ActionButton>
      ) : (
        <ReasonDialog
          small
          destructive
          verb="Suspend"
          subject={account.name}
          onConfirm={(body) => api.PUT("/api/v1/admin/accounts/{id}/suspension", { ...target, body })}
        >
          Their sessions and matches end now, and their tokens are refused.
        </ReasonDialog>
      )}
      <ActionButton
        small
        action={async () =>
          setResetLink((await bodyOf(api.POST("/api/v1/admin/accounts/{id}/password-reset", target))).link)
        }
      >
        Password link
      </ActionButton>
      <FormDialog title={account.name} opener={{ small: true, children: "Edit" }} submitLabel="Save" onSubmit={save}>
        <Field
          label="Matches at once"
          name="maxMatches"
          type="number"
          min={0}
          required
          defaultValue={account.maxMatches}
        />
        <Field
          label="Storage in MiB"
          name="storageMib"
          type="number"
          min={0}
          step="any"
          required
          defaultValue={account.maxStorageBytes / MIB}
        />
        {!isSelf && <RoleField initial={account.role} />}
      </FormDialog>
      {resetLink && (
        <SecretDialog title="Password link" secret={resetLink} onClose={() => setResetLink(undefined)}>
          {`Whoever opens this link sets the password of ${account.name}. It works once.`}
        </SecretDialog>
      )}
    </span>
  );
}
