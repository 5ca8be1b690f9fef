export class ConditionState {
  lastState = false;

  update(state: boolean): boolean {
    const rose = Boolean(state) && !this.lastState;
    this.lastState = Boolean(state);
    return rose;
  }
}

export class SimpleConditionState {
  update(state: boolean): boolean {
    return state;
  }
}

function stateIn(states: ConditionState[], index: number): ConditionState {
  states[index] ??= new ConditionState();
  return states[index];
}

/** Ids are only unique within a type, so each type of object keeps its own table. */
function perObject<T extends mod.Object>(): (object: T, index: number) => ConditionState {
  const byId: Record<number, ConditionState[]> = {};
  return (object, index) => {
    const id = mod.GetObjId(object);
    byId[id] ??= [];
    return stateIn(byId[id], index);
  };
}

const globalStates: ConditionState[] = [];
const simpleState = new SimpleConditionState();

export const getGlobalCondition = (index: number): ConditionState => stateIn(globalStates, index);
export const getSimpleCondition = (): SimpleConditionState => simpleState;
export const getPlayerCondition = perObject<mod.Player>();
export const getTeamCondition = perObject<mod.Team>();
export const getCapturePointCondition = perObject<mod.CapturePoint>();
export const getMCOMCondition = perObject<mod.MCOM>();
export const getVehicleCondition = perObject<mod.Vehicle>();
export const getHQCondition = perObject<mod.HQ>();
export const getSectorCondition = perObject<mod.Sector>();
export const getVehicleSpawnerCondition = perObject<mod.VehicleSpawner>();
