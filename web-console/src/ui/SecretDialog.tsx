import { Check, Copy } from "lucide-react";
import { useState } from "react";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface SecretDialogProps {
  title: string;
  secret: string;
  onClose: () => void;
  children: string;
}

/** Hands over a token or a link that the server will not show again. */
export function SecretDialog({ title, secret, onClose, children }: SecretDialogProps) {
  const [copied, setCopied] = useState(false);
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="form">
        <p className="muted">{children}</p>
        <div className="row">
          <input
            className="input mono"
            style={{ flex: 1 }}
            aria-label={title}
            readOnly
            value={secret}
            onFocus={(event) => event.target.select()}
          />
          {/* Browsers offer the clipboard to secure pages only. */}
          {isSecureContext && (
            <Button
              icon={copied ? Check : Copy}
              onClick={() => navigator.clipboard.writeText(secret).then(() => setCopied(true))}
            >
              {copied ? "Copied" : "Copy"}
            </Button>
          )}
        </div>
        <footer>
          <Button kind="primary" onClick={onClose}>
            Done
          </Button>
        </footer>
      </div>
    </Dialog>
  );
}
