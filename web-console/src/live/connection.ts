import { Signal } from "../ui/Signal";

const broken = new Set<unknown>();

/** Whether any request or socket is waiting for the server to come back. */
export const connectionLost = new Signal(false);

export function reportConnection(source: unknown, working: boolean) {
  if (working) broken.delete(source);
  else broken.add(source);
  connectionLost.set(broken.size > 0);
}
