import { useAction } from "../api/useAction";
import { ErrorBanner } from "./Banner";
import { Button, type ButtonProps } from "./Button";
import { Dialog } from "./Dialog";

/** A button that calls the server at once, spins meanwhile, and says why if it is refused. */
export function ActionButton({ action, ...button }: ButtonProps & { action: () => Promise<unknown> }) {
  const run = useAction(action);
  return (
    <>
      <Button {...button} busy={run.isPending} onClick={() => run.mutate()} />
      {run.error && (
        <Dialog title="That did not work" onClose={run.reset}>
          <div className="form">
            <ErrorBanner error={run.error} />
            <footer>
              <Button onClick={run.reset}>Close</Button>
            </footer>
          </div>
        </Dialog>
      )}
    </>
  );
}
