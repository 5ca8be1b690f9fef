import { useMemo, useState } from "react";
import { useParams } from "react-router";
import { useLinkSecret } from "../account/session";
import { Doorway } from "../shell/Doorway";
import { Field } from "../ui/Field";
import { Form } from "../ui/Form";
import { PlayedStage } from "./Stage";

const NAME_KEY = "tickhost.guest-name";
const SECRET_KEY = "tickhost.guest-secret";

/** The same browser is the same player in every match, and so keeps its place in the leaderboards. */
function guestSecret() {
  const secret =
    localStorage.getItem(SECRET_KEY) ?? crypto.getRandomValues(new Uint32Array(4)).join("-").padEnd(16, "-");
  localStorage.setItem(SECRET_KEY, secret);
  return secret;
}

/** Where an invitation leads: one match, and nothing else of the console. */
export default function GuestPage() {
  const { matchId = "" } = useParams();
  const ticket = useLinkSecret("ticket") ?? "";
  const [name, setName] = useState<string>();
  const admission = useMemo(() => ({ ticket, name, guest: guestSecret() }), [ticket, name]);
  if (name === undefined) {
    return (
      <Doorway title="You are invited to play">
        <Form
          submitLabel="Join"
          onSubmit={(values) => {
            localStorage.setItem(NAME_KEY, values.name);
            setName(values.name);
          }}
        >
          <Field
            label="Your name"
            name="name"
            required
            maxLength={64}
            autoFocus
            defaultValue={localStorage.getItem(NAME_KEY) ?? ""}
            hint="The other players see it. You need no account."
          />
        </Form>
      </Doorway>
    );
  }
  return (
    <main className="guest-screen">
      <title>Playing · Tickhost</title>
      <h1 className="unseen">Playing as {name}</h1>
      <PlayedStage matchId={matchId} admission={admission} />
    </main>
  );
}
