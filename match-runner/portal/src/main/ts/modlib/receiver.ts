export type Receiver = mod.Player | mod.Team;

/** The last argument of a call, if there is a receiver: an explicit `undefined` would match no overload. */
export const to = (receiver: Receiver | undefined) => (receiver ? [receiver] : []) as [Receiver];
