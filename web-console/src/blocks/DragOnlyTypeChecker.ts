import { ConnectionChecker, type RenderedConnection } from "blockly/core";

/** Types guide a drag, but never stop a file from loading: Portal's own editor is looser than the API's signatures. */
export class DragOnlyTypeChecker extends ConnectionChecker {
  override doTypeChecks() {
    return true;
  }

  override doDragChecks(a: RenderedConnection, b: RenderedConnection, distance: number) {
    return super.doTypeChecks(a, b) && super.doDragChecks(a, b, distance);
  }
}
