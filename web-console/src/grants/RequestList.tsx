import type { ReactNode } from "react";
import { useIsAdministrator } from "../account/session";
import { api, byId } from "../api/client";
import { itemsOf, type PagedQuery, ShowMore } from "../ui/PagedTable";
import { ReasonDialog } from "../ui/ReasonDialog";
import { Loaded } from "../ui/States";
import { RequestCard, type SixtyHzRequest } from "./RequestCard";

export function RequestList({ query, empty }: { query: PagedQuery<SixtyHzRequest>; empty: ReactNode }) {
  const administrator = useIsAdministrator();
  const requests = itemsOf(query);
  return (
    <Loaded query={query}>
      {() => (
        <>
          {requests.length === 0 && <div className="card">{empty}</div>}
          {requests.map((request) => (
            <RequestCard
              key={request.id}
              request={request}
              actions={administrator && <Decisions request={request} />}
            />
          ))}
          <ShowMore query={query} />
        </>
      )}
    </Loaded>
  );
}

function Decisions({ request: { id, experienceId, experienceName, state } }: { request: SixtyHzRequest }) {
  const common = { small: true, subject: `60 Hz for ${experienceName}` };
  const grant = "/api/v1/experiences/{id}/grants/60hz";
  if (state === "granted") {
    return (
      <ReasonDialog
        {...common}
        destructive
        verb="Revoke"
        onConfirm={(body) => api.DELETE(grant, { ...byId(experienceId), body })}
      >
        Its running matches drop to 30 Hz.
      </ReasonDialog>
    );
  }
  return (
    state === "pending" && (
      <>
        <ReasonDialog
          {...common}
          destructive
          verb="Deny"
          onConfirm={(body) => api.POST("/api/v1/admin/sixty-hz-requests/{id}/denial", { ...byId(id), body })}
        >
          The creator may ask again.
        </ReasonDialog>
        <ReasonDialog {...common} verb="Grant" onConfirm={(body) => api.PUT(grant, { ...byId(experienceId), body })}>
          The grant covers later versions too. A script that cannot keep up falls back to 30 Hz by itself.
        </ReasonDialog>
      </>
    )
  );
}
