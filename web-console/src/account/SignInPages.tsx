import { useMutation } from "@tanstack/react-query";
import { useEffect } from "react";
import { Link, Navigate, useLocation, useNavigate } from "react-router";
import { adoptSession, api, bodyOf, type Schemas } from "../api/client";
import { Doorway } from "../shell/Doorway";
import { Banner, ErrorBanner } from "../ui/Banner";
import { Field } from "../ui/Field";
import { Form } from "../ui/Form";
import { Loaded, Loading } from "../ui/States";
import { useLinkSecret, useSession } from "./session";

const useWantedPath = (): string => useLocation().state?.wanted ?? "/";

/** Opens the session that a call gives, and goes on to the page that was asked for. */
function useEntry() {
  const navigate = useNavigate();
  const wanted = useWantedPath();
  return async (call: Promise<{ data?: Schemas["Session"] }>) => {
    adoptSession(await bodyOf(call));
    await navigate(wanted, { replace: true });
  };
}

export function NewPasswordField() {
  return <Field label="New password" name="password" type="password" required autoComplete="new-password" />;
}

function SingleSignOn({ invitation }: { invitation?: string | null }) {
  const provider = useSession().data?.singleSignOn;
  return (
    provider && (
      <a className="button" href={provider.path + (invitation ? `?${new URLSearchParams({ invitation })}` : "")}>
        Continue with {provider.label}
      </a>
    )
  );
}

export function SignInPage() {
  const session = useSession();
  const token = useLinkSecret("token");
  const refusal = useLinkSecret("error");
  const wanted = useWantedPath();
  const enter = useEntry();
  const link = useMutation({
    mutationFn: (token: string) => enter(api.POST("/api/v1/auth/sign-in-link", { body: { token } })),
  });
  // The link waits for the session's first answer, which could otherwise arrive late and undo it.
  const ready = session.isSuccess;
  useEffect(() => {
    if (token && ready) link.mutate(token);
  }, [token, ready, link.mutate]);

  const redeeming = token !== null && (link.isIdle || link.isPending);
  if (session.data?.account && !redeeming) return <Navigate to={wanted} replace />;
  return (
    <Doorway title="Sign in">
      <Loaded query={session}>
        {({ openSignUp }) =>
          redeeming ? (
            <Loading />
          ) : (
            <>
              <ErrorBanner error={link.error} />
              {refusal && <Banner tone="bad">{refusal}</Banner>}
              <Form
                submitLabel="Sign in"
                onSubmit={({ name, password }) => enter(api.POST("/api/v1/auth/sign-in", { body: { name, password } }))}
              >
                <Field label="Name" name="name" required autoComplete="username" autoFocus />
                <Field label="Password" name="password" type="password" required autoComplete="current-password" />
              </Form>
              <SingleSignOn />
              <p className="muted">
                {openSignUp ? <Link to="/sign-up">Make an account</Link> : "Accounts are by invitation"}. If you have
                lost your password, ask an administrator for a link.
              </p>
            </>
          )
        }
      </Loaded>
    </Doorway>
  );
}

export function SignUpPage() {
  const invitation = useLinkSecret("invitation");
  const enter = useEntry();
  return (
    <Doorway title="Make your account">
      <Form
        submitLabel="Make account"
        onSubmit={({ name, password }) =>
          enter(api.POST("/api/v1/auth/sign-up", { body: { name, password, invitation } }))
        }
      >
        <Field label="Name" name="name" required autoComplete="username" autoFocus />
        <NewPasswordField />
      </Form>
      <SingleSignOn invitation={invitation} />
      <p className="muted">
        Have one already? <Link to="/sign-in">Sign in</Link>.
      </p>
    </Doorway>
  );
}

export function ResetPasswordPage() {
  const token = useLinkSecret("token") ?? "";
  const enter = useEntry();
  return (
    <Doorway title="Choose a password">
      <Form
        submitLabel="Set password and sign in"
        onSubmit={({ password }) => enter(api.POST("/api/v1/auth/reset-password", { body: { token, password } }))}
      >
        <NewPasswordField />
      </Form>
    </Doorway>
  );
}
