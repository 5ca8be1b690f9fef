import { useLocation } from "react-router";
import { type Schemas, useQuery } from "../api/client";

export const useSession = () => useQuery("get", "/api/v1/auth/session");

/** For pages inside the shell, which shows them only to someone who is signed in. */
export const useAccount = () => useSession().data?.account as Schemas["AccountView"];

export const useIsAdministrator = () => useAccount().role === "administrator";

/** Links carry their secrets after the #, which browsers send to no server. */
export const useLinkSecret = (name: string) => new URLSearchParams(useLocation().hash.slice(1)).get(name);
